// What the chosen move will do, before it is made.

/** @import { Offer, Preview, Scene } from "#types" */
/** @import { Choice } from "./choice.js" */

import { h } from "../dom.js";
import { percent, withoutIds } from "../words.js";

/** @param {Offer} offer @param {Scene["cards"]} cards */
export function cardOf(offer, cards) {
  return cards.get(offer.targets.find(({ kind }) => kind === "card")?.id ?? "");
}

/** @param {Preview} preview @param {Scene["cards"]} cards */
function consequences({ sentences, uncertain, outcomes, then }, cards) {
  const ways = outcomes.map(({ share, sentences }) =>
    h(
      "li",
      {},
      h("b", {}, share < 0.005 ? "<1%" : percent(share)),
      " ",
      withoutIds(sentences.join(" "), cards) || "Nothing more happens.",
    ),
  );
  return [
    h(
      "ul",
      { class: "sure" },
      sentences.map((sentence) => h("li", {}, withoutIds(sentence, cards), " ")),
    ),
    uncertain &&
      h("p", { class: "uncertain" }, "What follows depends on something that you cannot see."),
    uncertain &&
      ways.length > 0 &&
      h(
        "details",
        {},
        h("summary", {}, "The likeliest outcomes"),
        h("ul", { class: "outcomes" }, ways),
      ),
    then && h("p", { class: "quiet" }, `Then: ${then}`),
  ];
}

/** @param {Scene} scene @param {Choice} choice */
export function preview({ cards }, { chosen, previews, hints }) {
  if (!chosen) return [];
  const card = cardOf(chosen, cards);
  const foreseen = previews?.find(({ move }) => move === chosen.move);
  const hint = hints.find(({ move }) => move === chosen.move);
  const rank = hint === hints[0] ? "Best move" : "Hint";
  return [
    hint &&
      h(
        "p",
        { class: "hint" },
        h("b", {}, `${rank}: ${percent(hint.chance)} to win the game. `),
        hint.reason,
      ),
    card?.text && h("p", { class: "quiet card-text" }, card.text),
    ...(foreseen
      ? consequences(foreseen, cards)
      : [!previews && h("p", { class: "quiet" }, "Looking ahead…")]),
  ];
}
