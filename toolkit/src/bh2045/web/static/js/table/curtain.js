// Takes the table off the page while people who share a device change places.

/** @import { State } from "#types" */
import { button, fill, h } from "../dom.js";
import { closeOverlays } from "../overlays.js";
import { nameOf } from "../words.js";

/**
 * Whether this browser holds several hands, which must be kept from each other.
 * @param {State} state
 */
export function isShared({ held_seats, status }) {
  return held_seats.length > 1 && status === "playing";
}

/**
 * Whether a shared device is about to show another hand, even its last.
 * @param {State} shown @param {State} next
 */
export function isNextPlayers(shown, next) {
  return isShared(shown) && next.status === "playing" && ![null, shown.seat].includes(next.seat);
}

export class Curtain {
  isDown = false;

  /** @param {HTMLElement} table @param {() => void} onRaise */
  constructor(table, onRaise) {
    this.table = table;
    this.onRaise = onRaise;
    this.element = h("div", {}, table);
  }

  /** @param {State} state */
  lower(state) {
    const name = nameOf(state, state.seat ?? 0);
    const title = `Pass the device to ${name}`;
    const ready = button(`Show the cards of ${name}`, () => this.raise(), { class: "primary" });
    // It is not modal, since Escape closes any dialog that is.
    const attributes = { open: true, class: "curtain", tabindex: -1, "aria-label": title };
    const curtain = h("dialog", attributes, h("h1", {}, title), ready);
    this.isDown = true;
    closeOverlays(); // One may show the last player's cards.
    fill(this.element, curtain);
    curtain.focus(); // On the button, the last player's second Enter would raise it.
  }

  raise() {
    this.isDown = false;
    fill(this.element, this.table);
    this.onRaise();
  }
}
