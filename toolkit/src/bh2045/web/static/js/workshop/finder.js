// A search of the cards, with what it finds drawn. The workshop and the set-up share it.

/** @import { Body, FoundCard } from "#types" */
import { gallery } from "../cards.js";
import { button, fill, h } from "../dom.js";
import { field, latestOnly, oneAtATime } from "../forms.js";
import { counted } from "../words.js";
import { search } from "./api.js";

/**
 * @param {(found: FoundCard) => HTMLElement} show
 * @param {Body<"cards">["bans"]} [bans] The match whose bans are being chosen.
 */
export async function cardFinder(show, bans) {
  const count = h("p", { class: "quiet", role: "status" });
  const results = h("div", { class: "stack" });
  /** @type {HTMLElement[]} */
  let shown = [];

  /** @param {number} skip */
  async function find(skip) {
    const { total, cards } = await search({ words: input.value, skip, bans });
    shown = [...shown.slice(0, skip), ...cards.map(show)];
    const more = oneAtATime(() => find(shown.length));
    fill(count, total ? `${counted(total, "card")}.` : "No card has all those words.");
    fill(results, gallery(shown), shown.length < total && button("More cards", more));
  }
  /** @type {HTMLInputElement} */
  const input = h("input", {
    type: "search",
    maxlength: 200,
    placeholder: "robot glove HR",
    oninput: latestOnly(() => find(0)),
  });
  await find(0);
  const help = "Any words of a card: its name, set, type, speed, hits or action.";
  return h("div", { class: "stack finder" }, field("Search", input, help), count, results);
}
