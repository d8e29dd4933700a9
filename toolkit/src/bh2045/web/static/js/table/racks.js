// The cards laid out for the viewer: a hand, the Buy Row, and any others that a decision offers.

/** @import { AnyCard, Scene, Side, State } from "#types" */
import { enlarge, face } from "../cards.js";
import { h } from "../dom.js";
import { nameOf } from "../words.js";
import { cardKey } from "./choice.js";

/** @typedef {{ title: string, look: string, cards: AnyCard[] }} Rack */

/** @param {Scene} scene @param {AnyCard} card */
function cardButton({ state, choice }, card) {
  const key = cardKey(card.id);
  const price = state.view.prices?.find(([id]) => id === card.id)?.[1];
  const isOnDeck = state.view.sides.some((side) => side.on_deck?.id === card.id);
  const look = [
    face(state.id, card),
    isOnDeck && h("span", { class: "badge tag" }, "On Deck"),
    price !== undefined && h("span", { class: "badge gold tag" }, `You pay $${price}`),
  ];
  if (choice?.keys.has(key)) return choice.target(key, null, look);
  const onclick = () => enlarge(state.id, card);
  return h("button", { type: "button", class: "piece", "data-key": key, onclick }, look);
}

/** @param {State} state @param {Side} side @returns {Rack} */
function inPlay(state, side) {
  const owner =
    state.my_seats.length === 1 && state.my_seats[0] === side.seat
      ? "You"
      : nameOf(state, side.seat);
  const due = side.demotions_due ? ` · demote ${side.demotions_due}` : "";
  return { title: `In Play: ${owner}${due}`, look: "half", cards: side.in_play };
}

/** @param {State} state @returns {Rack[]} */
function usualRacks(state) {
  const { view, seat } = state;
  const playing = view.seats.map((each) => view.sides[each]);
  const own = playing.find((side) => side.seat === seat);
  if (state.buying) {
    const buyer = own ?? view.sides[view.to_act[0] ?? view.seats[0]];
    const forSale = [...view.buy_row, ...view.reserved];
    return [{ title: "Buy Row", look: "half market", cards: forSale }, inPlay(state, buyer)];
  }
  if (!own) return playing.toSorted((a, b) => a.seat - b.seat).map((side) => inPlay(state, side));
  const title = state.status === "playing" ? "Your hand" : `Hand: ${nameOf(state, own.seat)}`;
  const cards = own.on_deck ? [...own.hand, own.on_deck] : own.hand;
  return [{ title: cards.length ? title : "No cards in hand", look: "row", cards }];
}

/** @param {Scene} scene */
export function racks(scene) {
  const laidOut = usualRacks(scene.state);
  const shown = new Set(laidOut.flatMap((rack) => rack.cards.map((card) => card.id)));
  const targets = scene.choice?.offers.flatMap((offer) => offer.targets) ?? [];
  const offered = new Set(targets.flatMap(({ kind, id }) => (kind === "card" && id) || []));
  const others = [...offered].flatMap((id) => (!shown.has(id) && scene.cards.get(id)) || []);
  if (others.length) laidOut.unshift({ title: "Choose from", look: "row offered", cards: others });
  return laidOut.map(({ title, look, cards }) => {
    const items = cards.map((card) => h("li", {}, cardButton(scene, card)));
    return h(
      "section",
      { class: `rack ${look}` },
      h("h2", { class: "caption" }, title),
      h("ul", {}, items),
    );
  });
}
