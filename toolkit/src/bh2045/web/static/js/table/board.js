// The table as it is drawn, in a live match and in a replay.

/** @import { Line, Reference, State } from "#types" */
/** @import { Choice } from "./choice.js" */
import { cardsById } from "../cards.js";
import { changes } from "../changes.js";
import { fill, h } from "../dom.js";
import { bench, field } from "./field.js";
import { Log } from "./log.js";
import { notes } from "./notes.js";
import { commonPileButtons } from "./piles.js";
import { racks } from "./racks.js";
import { pennant, scoreboard } from "./scoreboard.js";
import { inForce } from "./specials.js";
import { standing } from "./standing.js";

/**
 * The seats whose diamonds are shown, with the viewer's first.
 * @param {State} state
 */
function seatsShown({ view, seat }) {
  const coming = view.pairings?.find(({ seats }) => seat === null || seats.includes(seat));
  const between = (view.winners?.length ? view.results.at(-1) : coming)?.seats;
  const seats = [view.seats, between].find((each) => each?.length) ?? [seat ?? 0, seat ? 0 : 1];
  return seats.toSorted((a, b) => Number(b === seat) - Number(a === seat) || a - b);
}

export class Board {
  menu = h("div", { class: "buttons menu" });
  dock = h("section", { class: "dock", "aria-label": "Your move" });
  fields = h("div", { class: "fields" });
  #scoreboard = h("section", { class: "scoreboard", "aria-label": "Scoreboard" });
  #changes = h("div", { class: "changes" });
  #inForce = h("div", { class: "in-force" });
  #racks = h("div", { class: "racks" });
  #benches = h("div", { class: "benches" });
  #standing = h("section", { class: "panel standing", "aria-label": "The match so far" });

  /** @param {string} match @param {string} title @param {Reference} reference */
  constructor(match, title, reference) {
    this.reference = reference;
    this.cards = cardsById(reference);
    this.log = new Log(match, reference, this.cards);
    this.element = h(
      "div",
      { class: "table" },
      h("h1", { class: "unseen" }, title),
      h(
        "div",
        { class: "stage" },
        h(
          "div",
          { class: "play" },
          this.#changes,
          this.#scoreboard,
          this.#inForce,
          this.fields,
          this.log.ticker,
          this.#racks,
          this.#benches,
        ),
        this.dock,
      ),
      h("div", { class: "sidebar" }, this.menu, this.#standing, this.log.filter, this.log.element),
    );
  }

  /** On a phone, picking a card may have scrolled the diamonds away. */
  scrollToTop() {
    this.#scoreboard.scrollIntoView({ block: "nearest" });
  }

  /** @param {State} state @param {Choice} [choice] @param {Line[]} [lines] */
  draw(state, choice, lines) {
    const scene = { state, choice, lines, cards: this.cards, reference: this.reference };
    const seats = seatsShown(state);
    this.element.dataset.sides = String(seats.length);
    fill(this.#changes, changes(state));
    fill(this.#scoreboard, scoreboard(state, seats));
    fill(this.#inForce, inForce(scene));
    fill(this.fields, !state.buying && seats.map((seat) => field(scene, seat)));
    fill(this.#racks, state.view.winners?.length ? pennant(state) : racks(scene));
    fill(
      this.#benches,
      [...new Set([...seats, state.seat ?? seats[0]])].map((seat) => bench(scene, seat)),
    );
    fill(
      this.#standing,
      standing(state),
      h("div", { class: "piles" }, commonPileButtons(state), notes(scene, null)),
    );
  }
}
