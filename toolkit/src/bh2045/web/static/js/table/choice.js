// A move in the making: what has been clicked, and which of the offered moves that comes to.

/** @import { Hint, Offer, Preview } from "#types" */
/** @import { Child } from "../dom.js" */
import { h } from "../dom.js";

/** @param {string} id */
export const cardKey = (id) => `card ${id}`;

/** @param {"threat" | "runner"} kind @param {number} seat @param {number} place */
export const pieceKey = (kind, seat, place) => `${kind} ${seat} ${place}`;

/**
 * What is clicked for a move. A pile opens when clicked, so it chooses none.
 * @param {Offer} offer
 */
function keysOf(offer) {
  return offer.targets.flatMap(({ kind, id, seat, place }) => {
    if (kind === "pile") return [];
    return kind === "card" ? cardKey(id ?? "") : pieceKey(kind, seat ?? 0, place ?? 0);
  });
}

export class Choice {
  /** @type {string[]} */
  picked = [];
  /** @type {Offer | undefined} */
  chosen;
  /** @type {Preview[] | undefined} Missing until the server has worked them out. */
  previews;
  /** @type {Hint[]} Best first. */
  hints = [];
  awaitsHints = false;
  /** @type {Set<string>} */
  #drawn = new Set();

  /** @param {Offer[]} offers @param {() => void} onChange */
  constructor(offers, onChange) {
    this.offers = offers;
    this.onChange = onChange;
    this.keys = new Set(offers.flatMap(keysOf));
  }

  /** The moves that cannot be made by clicking on what has been drawn. */
  get plain() {
    return this.offers.filter(
      (offer) => keysOf(offer).length === 0 || keysOf(offer).some((key) => !this.#drawn.has(key)),
    );
  }

  /** The moves that use all that is picked. */
  get candidates() {
    return this.offers.filter((offer) => this.picked.every((key) => keysOf(offer).includes(key)));
  }

  /** The moves that use all that is picked, and nothing else. */
  get matches() {
    return this.candidates.filter((offer) => new Set(keysOf(offer)).size === this.picked.length);
  }

  get canPickMore() {
    return this.picked.length > 0 && this.candidates.length > this.matches.length;
  }

  /** @param {string} key */
  toggle(key) {
    const others = this.picked.filter((each) => each !== key);
    this.picked = others.length < this.picked.length ? others : [...others, key];
    if (this.candidates.length === 0) this.picked = [key];
    const matches = this.picked.length ? this.matches : [];
    // Where moves differ only in order, the order of the clicks decides.
    this.chosen =
      matches.find((offer) => keysOf(offer).join() === this.picked.join()) ?? matches[0];
    this.onChange();
  }

  /**
   * Choose a move outright, or with no argument, none.
   * @param {string} [move]
   */
  choose(move) {
    this.chosen = this.offers.find((offer) => offer.move === move);
    this.picked = this.chosen ? [...new Set(keysOf(this.chosen))] : [];
    this.onChange();
  }

  /**
   * A button for a card, threat or runner that some move uses.
   * @param {string} key @param {string | null} label @param {Child[]} look
   */
  target(key, label, ...look) {
    this.#drawn.add(key);
    const attributes = {
      type: "button",
      class: "piece target",
      "data-key": key,
      "aria-label": label,
      "aria-pressed": this.picked.includes(key),
      onclick: (/** @type {MouseEvent} */ event) => {
        if (event.detail < 2 || !this.picked.includes(key)) this.toggle(key);
      },
    };
    return h("button", attributes, ...look);
  }
}
