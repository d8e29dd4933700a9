// A live match: joins the feed, the board and the player's choice.

/** @import { Reference, Screen, State } from "#types" */
import * as api from "../api.js";
import { button, fill, h } from "../dom.js";
import { oneAtATime } from "../forms.js";
import { go, matchRoute } from "../routes.js";
import { verdict } from "../words.js";
import { Action, isWorthShowing } from "./action.js";
import { Board } from "./board.js";
import { Choice } from "./choice.js";
import { Curtain, isShared } from "./curtain.js";
import { bar, dock } from "./dock.js";
import { Feed } from "./feed.js";
import { flyCards } from "./flights.js";
import { followChoice, keepFocus, stepBetweenTargets } from "./keyboard.js";
import { menu } from "./menu.js";
import { markTipsRead } from "./tips.js";

/**
 * Tells decisions apart, even where an undo has let an id come again.
 * @param {State} state
 */
function question({ seat, view, offers }) {
  return JSON.stringify([seat, view.decision?.id, offers]);
}

class Table {
  /** @type {Choice | undefined} */
  #choice;
  /** @type {Action | undefined} */
  #action;
  #connection = h("p", { class: "connection", role: "status" });
  #announcer = h("p", { class: "unseen", role: "status" });

  /** @param {State} state @param {Reference} reference @param {AbortSignal} signal */
  constructor(state, reference, signal) {
    this.reference = reference;
    this.signal = signal;
    this.board = new Board(state.title, reference);
    this.board.element.append(this.#announcer);
    this.curtain = new Curtain(this.board.element, () => this.#draw());
    this.element = h("div", {}, this.curtain.element, this.#connection);
    this.feed = new Feed(state, this, signal);
    document.addEventListener("keydown", (event) => this.#onKey(event), { signal });
    signal.addEventListener("abort", () => this.#action?.skip());
    this.#ask();
    if (isShared(state)) this.curtain.lower(state);
    this.#draw();
  }

  #commands = {
    play: oneAtATime(async (/** @type {string} */ move) => {
      const { id, view } = this.feed.state;
      const decision = view.decision?.id ?? -1;
      markTipsRead(this.feed.state);
      this.board.scrollToTop();
      await this.#send((from) => api.play(id, { move, decision }, from));
    }),
    undo: oneAtATime(() => {
      const { id, version } = this.feed.state;
      return this.#send((from) => api.undo(id, version, from));
    }),
    resign: () => {
      this.#action?.skip();
      return this.#send((from) => api.resign(this.feed.state.id, from));
    },
    hint: oneAtATime(async () => {
      const choice = this.#choice;
      if (!choice) return;
      choice.awaitsHints = true;
      this.#draw();
      const { hints } = await api.hints(this.feed.state).finally(() => {
        choice.awaitsHints = false;
        this.#draw();
      });
      if (choice !== this.#choice) return;
      choice.hints = hints;
      choice.choose(hints[0]?.move);
    }),
    rematch: oneAtATime(async () => go(matchRoute((await api.rematch(this.feed.state.id)).id))),
    redraw: () => this.#draw(),
    hide: () => {
      this.#action?.skip();
      this.curtain.lower(this.feed.state);
    },
  };

  /** @param {(from: api.Viewpoint) => Promise<State>} request */
  async #send(request) {
    this.board.dock.classList.add("sending");
    try {
      await this.feed.send(request);
    } catch (error) {
      if (!(error instanceof api.Refusal && error.code === "stale")) throw error;
      await this.feed.refresh();
    } finally {
      this.board.dock.classList.remove("sending");
    }
  }

  /** @param {string} trouble */
  troubled(trouble) {
    if (this.#connection.textContent !== trouble) fill(this.#connection, trouble);
  }

  /** @param {State} before @param {number} firstNew */
  async changed(before, firstNew) {
    const { state, lines } = this.feed;
    const fields = /** @type {const} */ (["version", "seat", "problem", "changes"]);
    if (fields.every((name) => String(state[name]) === String(before[name]))) return;
    if (question(state) !== question(before)) this.#ask();
    if (this.curtain.isDown && !isShared(state)) {
      this.curtain.raise();
    } else if (isShared(state) && state.seat !== before.seat) {
      this.curtain.lower(state);
    } else if (
      firstNew > 0 &&
      firstNew < lines.length &&
      !this.curtain.isDown &&
      isWorthShowing(before)
    ) {
      const action = (this.#action = new Action(this.board, before));
      fill(
        this.board.dock,
        bar(
          "The ball is in play…",
          button("Skip", () => action.skip()),
        ),
      );
      this.board.draw(before);
      await action.show(lines, firstNew).finally(() => (this.#action = undefined));
    }
    this.#draw();
    if (firstNew > 0 && !this.curtain.isDown)
      flyCards(this.board.element, state, lines.slice(firstNew));
  }

  /** Start on the pending decision, if there is one, and fetch its previews meanwhile. */
  #ask() {
    const { state } = this.feed;
    this.#choice = undefined;
    if (!state.view.decision || state.status !== "playing") return;
    const choice = new Choice(state.offers, () => {
      this.#draw();
      followChoice(this.board.element, choice);
    });
    this.#choice = choice;
    // A move can be made without its preview, so a failure here is not reported.
    api
      .previews(state)
      .catch(() => ({ previews: [] }))
      .then(({ previews }) => {
        choice.previews = previews;
        if (choice === this.#choice && choice.chosen) this.#draw();
      });
  }

  #draw() {
    if (this.#action || this.curtain.isDown || this.signal.aborted) return;
    const { board, reference } = this;
    const { state, lines } = this.feed;
    board.draw(state, this.#choice);
    board.log.tell(lines);
    const scene = { state, choice: this.#choice, cards: board.cards };
    fill(board.dock, dock(scene, this.#commands, reference.welcome));
    fill(board.menu, menu(state, reference, this.#commands));
    board.dock.dataset.decision = String(this.#choice ? state.view.decision?.id : "");
    const news = state.status === "playing" ? (state.view.decision?.prompt ?? "") : verdict(state);
    if (this.#announcer.textContent !== news) fill(this.#announcer, news);
    document.title = `${this.#choice ? "Your move · " : ""}${state.title} · bh2045`;
    keepFocus(board.element);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (document.querySelector("dialog[open]")) return;
    if (event.key === "Enter" && event.repeat) event.preventDefault();
    else if (event.key !== "Escape") stepBetweenTargets(this.board.element, event);
    else if (this.#action) this.#action.skip();
    else this.#choice?.choose();
  }
}

/** @type {Screen} */
export async function tableScreen([id], signal) {
  const [state, reference] = await Promise.all([api.state(id), api.reference(id)]);
  return new Table(state, reference, signal).element;
}
