// What the other sides have bought, shown as cards until they next play.

/** @import { AnyCard, KnownEvent, Scene } from "#types" */
import { enlarge, face } from "../cards.js";
import { h } from "../dom.js";

/** @param {Scene} scene @param {number} seat */
export function purchasesOf({ state, lines = [] }, seat) {
  if (seat === state.seat) return [];
  const events = lines.map(({ event }) => /** @type {KnownEvent} */ (event));
  const played = events.findLastIndex((each) => each.kind === "card-played" && each.seat === seat);
  return events
    .slice(played + 1)
    .flatMap((each) =>
      (each.kind === "bought" || each.kind === "signed") && each.seat === seat ? each.card : [],
    );
}

/**
 * They lie on the buyer's diamond, which is empty until it plays.
 * @param {Scene} scene @param {number} seat
 */
export function purchases(scene, seat) {
  const { id, view } = scene.state;
  const cards = view.winners?.length ? [] : purchasesOf(scene, seat);
  /** @param {AnyCard} card */
  const piece = (card) =>
    h(
      "button",
      { type: "button", class: "piece", onclick: () => enlarge(id, card) },
      face(id, card),
    );
  return (
    cards.length > 0 &&
    h(
      "div",
      { class: "purchases" },
      h("span", { class: "caption" }, "Just bought"),
      h("div", {}, cards.map(piece)),
    )
  );
}
