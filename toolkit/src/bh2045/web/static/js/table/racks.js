// The cards laid out for the viewer: a hand, the Buy Row, and any others that a decision offers.

/** @import { AnyCard, Scene, Side, State } from "#types" */
import { enlarge, face } from "../cards.js";
import { h } from "../dom.js";
import { nameOf, youOrName } from "../words.js";
import { cardKey } from "./choice.js";
import { purchasesOf } from "./purchases.js";

/**
 * Two teams may hold the same card, so a card is known by its id and its rack's `seat`.
 * @typedef {{ title: string, look: string, seat: number | null, cards: AnyCard[] }} Rack
 */

/** @param {Scene} scene */
function cardsOffered({ choice }) {
  const targets = choice?.offers.flatMap((offer) => offer.targets) ?? [];
  return new Map(
    targets.flatMap(({ kind, id, seat }) => (kind === "card" && id ? [[id, seat]] : [])),
  );
}

/** @param {Scene} scene @param {AnyCard} card @param {number | null} seat @param {boolean} isOffered */
function cardButton({ state, choice }, card, seat, isOffered) {
  const key = cardKey(card.id);
  const price = state.view.prices?.find(([id]) => id === card.id)?.[1];
  const isOnDeck = seat !== null && state.view.sides[seat].on_deck?.id === card.id;
  const look = [
    face(state.id, card),
    isOnDeck && h("span", { class: "badge tag" }, "On Deck"),
    price !== undefined && h("span", { class: "badge gold tag" }, `You pay $${price}`),
  ];
  if (choice && isOffered) return choice.target(key, null, look);
  const onclick = () => enlarge(state.id, card);
  const attributes = { type: "button", class: "piece", "data-key": `${key} ${seat}`, onclick };
  return h("button", attributes, look);
}

/** @param {State} state @param {Side} side @returns {Rack} */
function inPlay(state, side) {
  const due = side.demotions_due ? ` · demote ${side.demotions_due}` : "";
  const title = `In Play: ${youOrName(state, side.seat)}${due}`;
  return { title, look: "half", seat: side.seat, cards: side.in_play };
}

/** @param {State} state @returns {Rack[]} */
function usualRacks(state) {
  const { view, seat } = state;
  const playing = view.seats.map((each) => view.sides[each]);
  const own = playing.find((side) => side.seat === seat);
  if (state.buying) {
    const buyer = own ?? view.sides[view.to_act[0] ?? view.seats[0]];
    const forSale = [...view.buy_row, ...view.reserved];
    return [
      { title: "Buy Row", look: "half market", seat: null, cards: forSale },
      inPlay(state, buyer),
    ];
  }
  const isResult = state.status === "playing" && view.to_act.length === 0;
  if (!own || isResult)
    return playing.toSorted((a, b) => a.seat - b.seat).map((side) => inPlay(state, side));
  const title = state.status === "playing" ? "Your hand" : `Hand: ${nameOf(state, own.seat)}`;
  const cards = own.on_deck ? [...own.hand, own.on_deck] : own.hand;
  return [{ title: cards.length ? title : "No cards in hand", look: "row", seat, cards }];
}

/**
 * The offered cards that are not laid out already, in a rack for each owner.
 * @param {Scene} scene @param {Map<string, number | null>} offered @param {Rack[]} laidOut
 * @returns {Rack[]}
 */
function offeredRacks({ state, cards }, offered, laidOut) {
  const missing = [...offered].filter(
    ([id, seat]) =>
      !laidOut.some((rack) => rack.seat === seat && rack.cards.some((card) => card.id === id)),
  );
  const owners = [...new Set(missing.map(([, seat]) => seat))];
  return owners.map((seat) => {
    const whose =
      seat === null
        ? ""
        : seat === state.seat
          ? " your cards"
          : ` the cards of ${nameOf(state, seat)}`;
    const held = missing.flatMap(([id, owner]) => (owner === seat && cards.get(id)) || []);
    return { title: `Choose from${whose}`, look: "row offered", seat, cards: held };
  });
}

/**
 * Cards to look at: those that a house rule asks about, and what others have bought in this round.
 * @param {Scene} scene @returns {Rack[]}
 */
function sideRacks(scene) {
  const { state, cards } = scene;
  const subjects = scene.choice ? state.subjects.flatMap((id) => cards.get(id) ?? []) : [];
  const bought = (state.buying ? state.view.seats : []).map((seat) => ({
    title: `Bought by ${nameOf(state, seat)}`,
    look: "strip",
    seat: null,
    cards: purchasesOf(scene, seat),
  }));
  const all = [
    { title: "This decision is about", look: "row offered", seat: null, cards: subjects },
    ...bought,
  ];
  return all.filter((rack) => rack.cards.length > 0);
}

/** @param {Scene} scene */
export function racks(scene) {
  const [usual, offered] = [usualRacks(scene.state), cardsOffered(scene)];
  const more = offeredRacks(scene, offered, usual);
  // A coach who can be used lies with the hand, and does not push it away.
  const isCoach = more.length === 1 && more[0].cards.length === 1 && "kind" in more[0].cards[0];
  if (isCoach && usual[0]?.look === "row") {
    usual[0].cards = [...usual[0].cards, ...more[0].cards];
    offered.set(more[0].cards[0].id, usual[0].seat);
    more.pop();
  }
  const others = sideRacks(scene);
  const isStrip = (/** @type {Rack} */ rack) => rack.look === "strip";
  const all = [
    ...others.filter((rack) => !isStrip(rack)),
    ...more,
    ...usual,
    ...others.filter(isStrip),
  ];
  return all.map(({ title, look, seat, cards }) => {
    const items = cards.map((card) =>
      h("li", {}, cardButton(scene, card, seat, offered.get(card.id) === seat)),
    );
    return h(
      "section",
      { class: `rack ${look}` },
      h("h2", { class: "caption" }, title),
      h("ul", {}, items),
    );
  });
}
