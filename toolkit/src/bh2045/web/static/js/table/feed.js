// Keeps a match up to date. Requests go one at a time, so that states never arrive out of order.

/** @import { Line, State } from "#types" */
import * as api from "../api.js";

const LOST = "The connection is lost. Trying again…";
const RETRY_MS = 2000;
const POLL_MS = 1500;
const HIDDEN_POLL_MS = 10000;

// A browser allows six connections to a server. So only the window last used holds a stream: it
// tells the others, and they poll.
const streams = new BroadcastChannel("bh2045.stream");

/**
 * @typedef {object} Watcher
 * @property {(before: State, firstNew: number) => Promise<void>} changed
 * @property {(trouble: string) => void} troubled Told what is wrong, or that nothing is.
 */

export class Feed {
  #queue = Promise.resolve();
  #stopListening = () => {};
  /** A server that was started again may have another past, as from a backup. */
  #wasCutOff = false;
  #hasStream = false;

  /** @param {State} state @param {Watcher} watcher @param {AbortSignal} signal */
  constructor(state, watcher, signal) {
    this.state = state;
    /** @type {Line[]} */
    this.lines = state.events;
    this.watcher = watcher;
    this.signal = signal;
    signal.addEventListener("abort", () => this.#stopListening());
    const claim = () => this.#hasStream || document.hidden || this.#claimStream();
    for (const use of ["focus", "pointerdown", "visibilitychange"])
      addEventListener(use, claim, { signal });
    streams.addEventListener("message", () => this.#giveUpStream(), { signal });
    // A stream can die unnoticed when the device changes networks.
    addEventListener("online", () => this.#listen(), { signal });
    this.#claimStream();
  }

  #claimStream() {
    this.#hasStream = true;
    streams.postMessage("taken");
    this.#listen();
  }

  #giveUpStream() {
    this.#hasStream = false;
    this.#listenAfter(POLL_MS);
  }

  /** @param {(from: api.Viewpoint) => Promise<State> | undefined} request */
  send(request) {
    const done = this.#queue.then(async () => {
      const next = await request({ cursor: this.state.cursor, seat: this.state.seat });
      if (!next || this.signal.aborted) return;
      const before = this.state;
      this.state = next;
      this.lines = [...this.lines.slice(0, next.events_from), ...next.events];
      await this.watcher.changed(before, next.events_from);
      this.#changeSeats();
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  /**
   * Fetch the state, unless this version of it has arrived meanwhile.
   * @param {number} [version]
   */
  refresh(version) {
    return this.send(({ cursor, seat }) => {
      if (version === this.state.version && !this.#wasCutOff) return undefined;
      const { id } = this.state;
      // The seat may have gone to somebody else.
      return api.state(id, { seat, cursor: this.#wasCutOff ? "" : cursor }).catch((error) => {
        if (error.code !== "forbidden") throw error;
        return api.state(id);
      });
    });
  }

  /** Where one browser holds several seats, go to one that owes a move. */
  #changeSeats() {
    const { id, view, my_seats, players } = this.state;
    const seat = view.to_act.find((each) => my_seats.includes(each) && !players[each].stand_in);
    if (!view.decision && seat !== undefined && seat !== this.state.seat)
      this.send(() => api.state(id, { seat }));
  }

  /** @param {number} delay */
  #listenAfter(delay) {
    this.#stopListening();
    if (this.signal.aborted) return;
    const timer = setTimeout(() => this.#listen(), delay);
    this.#stopListening = () => clearTimeout(timer);
  }

  #listen() {
    this.#stopListening();
    if (this.signal.aborted) return;
    /** @param {number} [version] */
    const catchUp = (version) =>
      this.refresh(version).then(
        () => {
          this.#wasCutOff = false;
          this.watcher.troubled("");
        },
        (error) => {
          if (!(error instanceof api.Refusal)) throw error;
          this.#wasCutOff = true;
          this.watcher.troubled(error.code === "offline" ? LOST : error.message);
          this.#listenAfter(RETRY_MS);
        },
      );
    // A broken stream gives no reason, so a plain request finds it out.
    const onBreak = () => {
      this.#wasCutOff = true;
      this.#listenAfter(RETRY_MS);
      return catchUp();
    };
    if (this.#hasStream) {
      this.#stopListening = api.listen(this.state.id, catchUp, onBreak);
    } else {
      this.#stopListening = () => {};
      const next = () => this.#listenAfter(document.hidden ? HIDDEN_POLL_MS : POLL_MS);
      catchUp().then(() => this.#hasStream || next());
    }
  }
}
