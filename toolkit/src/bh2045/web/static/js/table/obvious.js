// Tells when a decision has no alternative worth a thought.

/** @import { Offer, Scene } from "#types" */

/**
 * All that matters about a move. Twin cards, and like threats, come out the same.
 * @param {Offer} offer @param {Scene} scene
 */
function essence({ move, targets }, { state, cards }) {
  const [first] = targets;
  if (first?.kind === "threat") {
    const { threats } = state.view.sides[first.seat ?? 0];
    return threats.filter((_, index) => targets.every(({ place }) => place !== index + 1));
  }
  const card = targets.length === 1 && first.kind === "card" && cards.get(first.id ?? "");
  // A house rule may care for a card's name or number.
  if (!card || !state.tip || "kind" in card) return move;
  return [move.replace(card.id, ""), { ...card, id: "", name: "", team: "" }];
}

/** @param {Scene} scene */
export function isObvious(scene) {
  return new Set(scene.state.offers.map((each) => JSON.stringify(essence(each, scene)))).size === 1;
}
