// A move in the making: what has been clicked, and which of the offered moves that comes to.

/** @import { Hint, Offer, Preview } from "#types" */
/** @import { Child } from "../dom.js" */
import { h } from "../dom.js";
import { isOn } from "../stored.js";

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

  /**
   * @param {Offer[]} offers
   * @param {boolean} isObvious Whether they all come to the same.
   * @param {() => void} onChange
   * @param {(move: string) => unknown} play
   */
  constructor(offers, isObvious, onChange, play) {
    this.offers = offers;
    this.isObvious = isObvious;
    this.onChange = onChange;
    this.play = play;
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

  /** Whether a move is made as soon as it is whole. */
  get isInstant() {
    return this.isObvious || !isOn("confirmation");
  }

  /**
   * Press a move's button. Passing has nothing to show beforehand, so it is never confirmed.
   * @param {string} move
   */
  press(move) {
    return this.isInstant || move === "pass" ? this.play(move) : this.choose(move);
  }

  /** @param {string} key @param {boolean} mayPlay */
  #tap(key, mayPlay) {
    const first = this.offers.find((offer) => keysOf(offer).includes(key));
    if (mayPlay && this.isObvious && first) return this.play(first.move);
    const wasPicked = this.picked.includes(key);
    this.toggle(key);
    const isWhole = !wasPicked && this.#isSettled;
    return mayPlay && this.isInstant && isWhole && this.chosen && this.play(this.chosen.move);
  }

  /** Whether nothing more can be picked, and no other move has the same pieces in this order. */
  get #isSettled() {
    const same = this.matches.filter((offer) => keysOf(offer).join() === this.picked.join());
    return !this.canPickMore && (this.matches.length === 1 || same.length === 1);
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
      // The second click of a double click may land on the next decision's piece.
      onclick: (/** @type {MouseEvent} */ { detail }) =>
        (detail < 2 || !this.picked.includes(key)) && this.#tap(key, detail < 2),
    };
    return h("button", attributes, ...look);
  }
}
