// Every card, to copy, correct or ban.

/** @import { FoundCard, Screen } from "#types" */
import { drawing } from "../cards.js";
import { button, h } from "../dom.js";
import { openDialog } from "../overlays.js";
import { workshopRoute } from "../routes.js";
import { saveBans, savedBans } from "./bans.js";
import { cardFinder } from "./finder.js";
import { wayBack } from "./parts.js";

/** @param {FoundCard} found @param {HTMLElement} piece */
function openCard(found, piece) {
  const { card, source, can_be_banned } = found;
  const bans = savedBans();
  const toggleBan = () => {
    if (!bans.delete(card.id)) bans.set(card.id, card.name);
    saveBans(bans);
    piece.classList.toggle("banned", bans.has(card.id));
    dialog.close();
  };
  /** @param {string} label @param {string} way @param {string} look */
  const edit = (label, way, look = "") =>
    h("a", { class: `button ${look}`, href: workshopRoute("card", way, card.id) }, label);
  const dialog = openDialog(
    card.name,
    h("div", { class: "enlarged" }, drawing(found)),
    h("small", {}, source),
    h(
      "div",
      { class: "buttons moves" },
      !("kind" in card) && [edit("Copy", "copy", "primary"), edit("Correct", "correct")],
      can_be_banned && button(bans.has(card.id) ? "Allow again" : "Ban", toggleBan),
    ),
  );
}

/** @type {Screen} */
export async function browserScreen() {
  const finder = await cardFinder((found) => {
    const look = savedBans().has(found.card.id) ? "piece bannable banned" : "piece bannable";
    /** @type {HTMLElement} */
    const piece = h(
      "button",
      { type: "button", class: look, onclick: () => openCard(found, piece) },
      drawing(found),
    );
    return piece;
  });
  return h(
    "div",
    { class: "page" },
    wayBack(),
    h("h1", {}, "All cards"),
    h("p", { class: "lead" }, "Tap one to copy, correct or ban it."),
    finder,
  );
}
