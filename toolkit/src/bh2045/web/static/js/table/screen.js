// A live match: joins the feed, the board and the player's choice.

/** @import { Line, Reference, Screen, State } from "#types" */
import * as api from "../api.js";
import { callAttention } from "../attention.js";
import { button, fill, h } from "../dom.js";
import { oneAtATime } from "../forms.js";
import { confirmFirst } from "../overlays.js";
import { go, matchRoute } from "../routes.js";
import { nameOf, verdict, withoutIds } from "../words.js";
import { Action, isMotionWanted, isViewersGame } from "./action.js";
import { Board } from "./board.js";
import { Choice } from "./choice.js";
import { Clocks } from "./clocks.js";
import { Curtain, isNextPlayers, isShared } from "./curtain.js";
import { bar, dock, interlude } from "./dock.js";
import { Feed } from "./feed.js";
import { flyCards } from "./flights.js";
import { followChoice, keepFocus, stepBetweenTargets } from "./keyboard.js";
import { menu } from "./menu.js";
import { isObvious } from "./obvious.js";
import { markTipsRead } from "./tips.js";

/**
 * Tells decisions apart, even where an undo has let an id come again.
 * @param {State} state
 */
function question({ seat, view, offers, players }) {
  return JSON.stringify([seat, view.decision?.id, offers, players[seat ?? -1]?.stand_in]);
}

/**
 * The table as a game left it, with the standings that count that game.
 * @param {State} played @param {State} next @returns {State}
 */
function finalOf(played, next) {
  const { results, worths, standings, bracket } = next.view;
  const { stage, seats, game_number } = played.view.series ?? {};
  const now = bracket?.find((each) => each.stage === stage && `${each.seats}` === `${seats}`);
  const series = now && game_number ? { ...now, game_number } : null;
  const view = { ...played.view, results, worths, standings, bracket, series, to_act: [] };
  return { ...played, view, schedule: next.schedule, out: next.out };
}

class Table {
  /** @type {Choice | undefined} */
  #choice;
  /** @type {Action | undefined} */
  #action;
  /** @type {{ state: State, lines: Line[] } | undefined} How a game ended, until it is dismissed. */
  #result;
  #connection = h("p", { class: "connection", role: "status" });
  #announcer = h("p", { class: "unseen", role: "status" });

  /** @param {State} state @param {Reference} reference @param {AbortSignal} signal */
  constructor(state, reference, signal) {
    this.reference = reference;
    this.signal = signal;
    this.board = new Board(state.id, state.title, reference);
    this.board.element.append(this.#announcer);
    this.curtain = new Curtain(this.board.element, () => this.#draw());
    this.element = h("div", {}, this.curtain.element, this.#connection);
    this.clocks = new Clocks((seat) => this.#commands.handOver(seat, "bot"), signal);
    this.feed = new Feed(state, this, signal);
    document.addEventListener("keydown", (event) => this.#onKey(event), { signal });
    signal.addEventListener("abort", () => this.#action?.skip());
    this.#ask();
    this.#keepInTouch();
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
    handOver: (/** @type {number} */ seat, /** @type {"bot" | "invitation" | "me"} */ to) =>
      this.#send(() => api.handOver(this.feed.state.id, seat, to)),
    callOff: () => {
      const remove = () => api.remove(this.feed.state.id).then(() => go("#/"));
      const warning = "Nobody has joined it. It is deleted, and its invitations stop working.";
      confirmFirst("Call off this match?", warning, "Call off the match", remove);
    },
    redraw: () => this.#draw(),
    hide: () => {
      this.#action?.skip();
      this.#result = undefined;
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
    const fields = /** @type {const} */ (["version", "cursor", "seat", "problem", "changes"]);
    const isSame = fields.every((name) => String(state[name]) === String(before[name]));
    if (isSame && (firstNew > 0 || JSON.stringify(state.view) === JSON.stringify(before.view)))
      return;
    if (question(state) !== question(before)) this.#ask();
    this.#keepInTouch();
    if (state.status !== "playing" || !state.my_seats.includes(this.#result?.state.seat ?? -1))
      this.#result = undefined;
    if (this.#result) return;
    if (this.curtain.isDown && (state.status !== "playing" || state.seat === null)) {
      this.curtain.raise();
    } else if (isNextPlayers(before, state)) {
      this.curtain.lower(state);
    } else if (firstNew > 0 && firstNew < lines.length && !this.curtain.isDown) {
      if (isViewersGame(before)) await this.#show(before, firstNew);
    }
    this.#draw();
    if (firstNew > 0 && !this.curtain.isDown)
      flyCards(this.board.element, state, lines.slice(firstNew));
  }

  /** @param {State} before @param {number} firstNew */
  async #show(before, firstNew) {
    const { state, lines } = this.feed;
    const action = (this.#action = new Action(this.board, before));
    if (isMotionWanted()) {
      fill(
        this.board.dock,
        bar(
          "The ball is in play…",
          button("Skip", () => action.skip()),
        ),
      );
      this.board.draw(before);
    }
    try {
      const end = await action.show(lines, firstNew);
      if (end === undefined) return;
      const own = state.players[state.seat ?? -1];
      if (!own || own.stand_in || state.status !== "playing")
        await action.announce(lines[end].text);
      else if (!this.curtain.isDown)
        this.#result = { state: finalOf(action.state, state), lines: lines.slice(0, end + 1) };
    } finally {
      this.#action = undefined;
    }
  }

  #dismissResult() {
    const { state } = this.feed;
    const shown = this.#result?.state ?? state;
    this.#result = undefined;
    if (isNextPlayers(shown, state)) this.curtain.lower(state);
    this.#draw();
  }

  /** Follow the clocks, and say whose turn it is, even while the table shows something else. */
  #keepInTouch() {
    const { state } = this.feed;
    this.clocks.follow(state);
    const mover = state.my_seats.length > 1 && state.seat !== null && nameOf(state, state.seat);
    const players = state.players.map(({ name }) => name).join(" v ");
    callAttention(this.#choice ? (mover ? `${mover} to move` : "Your move") : "", players);
  }

  /** Start on the pending decision, if there is one, and fetch its previews meanwhile. */
  #ask() {
    const { state } = this.feed;
    this.#choice = undefined;
    if (!state.view.decision || state.status !== "playing") return;
    if (state.players[state.seat ?? -1]?.stand_in) return;
    const onChange = () => {
      this.#draw();
      followChoice(this.board.element, choice);
    };
    const obvious = isObvious({ state, cards: this.board.cards });
    const choice = new Choice(state.offers, obvious, onChange, this.#commands.play);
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
    const { state, lines } = this.#result ?? this.feed;
    const choice = this.#result ? undefined : this.#choice;
    const score = this.#result && lines.at(-1)?.text;
    board.draw(state, choice, lines);
    board.log.tell(lines);
    const content = score
      ? interlude(score, () => this.#dismissResult())
      : dock({ state, choice, cards: board.cards }, this.#commands, reference.welcome);
    fill(board.dock, this.clocks.element, content);
    fill(board.menu, menu(this.feed.state, reference, this.#commands));
    board.dock.dataset.decision = String(choice ? state.view.decision?.id : "");
    const prompt = withoutIds((choice && state.view.decision?.prompt) ?? "", board.cards);
    const news = state.status === "playing" ? prompt : verdict(state);
    if (this.#announcer.textContent !== news) fill(this.#announcer, news);
    keepFocus(board.element);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (document.querySelector("dialog[open]")) return;
    if (event.key === "Enter" && event.repeat) event.preventDefault();
    else if (event.key !== "Escape") stepBetweenTargets(this.board.element, event);
    else if (this.#action) this.#action.skip();
    else if (this.#result) this.#dismissResult();
    else this.#choice?.choose();
  }
}

/** @type {Screen} */
export async function tableScreen([id], signal) {
  const [state, reference] = await Promise.all([api.state(id), api.reference(id)]);
  return new Table(state, reference, signal).element;
}
