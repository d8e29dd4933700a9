// Cards that are left out of a match, chosen by their faces. A ban is a map from id to name.

/** @import { Body } from "#types" */
import { drawing } from "../cards.js";
import { button, fill, h } from "../dom.js";
import { openDialog, unlessClosed } from "../overlays.js";
import { recall, remember } from "../stored.js";
import { cardFinder } from "./finder.js";

/** @typedef {Map<string, string>} Bans */

/** @returns {Bans} Those for matches that start from the workshop. */
export const savedBans = () => new Map(JSON.parse(recall("bans") || "[]"));

/** @param {Bans} bans */
export const saveBans = (bans) => remember("bans", JSON.stringify([...bans]));

/** @param {Bans} bans @param {() => unknown} changed */
export function banChips(bans, changed) {
  return [...bans].map(([id, name]) => {
    const allow = () => bans.delete(id) && changed();
    return button(`${name} ✕`, allow, { class: "chip", "aria-label": `Allow ${name} again` });
  });
}

/**
 * @param {HTMLElement} typed The control for ids and keywords.
 * @param {Bans} bans It is changed in place.
 * @param {Body<"cards">["bans"]} selection
 */
export function banField(typed, bans, selection) {
  const chips = h("div", { class: "buttons" });
  const draw = () => fill(chips, button("Choose cards to ban", choose), banChips(bans, draw));

  async function choose() {
    const finding = cardFinder((found) => {
      const { id, name } = found.card;
      const onclick = () => {
        if (!bans.delete(id)) bans.set(id, name);
        piece.ariaPressed = String(bans.has(id));
        draw();
      };
      const attributes = {
        type: "button",
        class: "piece bannable",
        "aria-pressed": bans.has(id),
        onclick,
      };
      /** @type {HTMLElement} */
      const piece = h("button", attributes, drawing(found));
      return piece;
    }, selection);
    const finder = await unlessClosed(finding);
    if (finder) openDialog("Tap the cards to ban", finder).classList.add("wide");
  }
  draw();
  return h("div", { class: "stack" }, typed, chips);
}
