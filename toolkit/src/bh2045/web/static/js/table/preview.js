// What the chosen move will do, before it is made.

/** @import { Offer, Preview, Scene } from "#types" */
/** @import { Choice } from "./choice.js" */

import { h } from "../dom.js";
import { percent, withoutIds } from "../words.js";

/** @param {Offer} offer @param {Scene["cards"]} cards */
export function cardOf(offer, cards) {
  return cards.get(offer.targets.find(({ kind }) => kind === "card")?.id ?? "");
}

/**
 * The card that will act. A pinch hit or a Save plays it from a pile, where it may be unknown.
 * @param {Offer} offer @param {Scene} scene
 */
function cardInEffect(offer, { state, cards }) {
  const pile = offer.targets.find(({ kind }) => kind === "pile");
  if (!pile) return cardOf(offer, cards);
  const side = state.view.sides[pile.seat ?? 0];
  return pile.id === "on-deck" ? side.on_deck : side.lineup[0];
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
export function preview(scene, { chosen, previews, hints }) {
  if (!chosen) return [];
  const { cards } = scene;
  const card = cardInEffect(chosen, scene);
  const foreseen = previews?.find(({ move }) => move === chosen.move);
  const hint = hints.find(({ move }) => move === chosen.move);
  const rank = hint === hints[0] ? "Best move" : "Hint";
  return [
    hint &&
      h(
        "p",
        { class: "hint" },
        h("b", {}, `${rank}: ${percent(hint.chance)} to win the game. `),
        withoutIds(hint.reason, cards),
      ),
    card?.text && h("p", { class: "quiet card-text" }, `${card.name}. ${card.text}`),
    ...(foreseen
      ? consequences(foreseen, cards)
      : [!previews && h("p", { class: "quiet" }, "Looking ahead…")]),
  ];
}
