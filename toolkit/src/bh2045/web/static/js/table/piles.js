// Piles, which open to show as much of them as the viewer may know.

/** @import { Side, State } from "#types" */
import * as api from "../api.js";
import { face, gallery } from "../cards.js";
import { h } from "../dom.js";
import { openDialog, unlessClosed } from "../overlays.js";
import { counted, nameOf } from "../words.js";

/** @type {Record<string, string[] | undefined>} Known cards whose place is not known. */
const MAY_ALSO_HOLD = {
  hand: ["hand-or-on-deck", "face-down"],
  "on-deck": ["hand-or-on-deck", "face-down"],
  lineup: ["face-down"],
};

/** @param {State} state @param {number | null} seat @param {string} code */
export async function openPile(state, seat, code) {
  const all = (await unlessClosed(api.piles(state)))?.filter((pile) => pile.seat === seat) ?? [];
  const piles = [code, ...(MAY_ALSO_HOLD[code] ?? [])].flatMap(
    (each) => all.find((pile) => pile.code === each) ?? [],
  );
  if (piles.length === 0) return;
  const sections = piles.map(({ title, size, cards, ordered }, index) => {
    const hidden = size - cards.length;
    const facts = [
      index > 0 && `${title}:`,
      size ? `${counted(size, "card")}.` : "It is empty.",
      hidden > 0 &&
        (cards.length ? `You do not know ${hidden} of them.` : "You do not know which they are."),
      !ordered && cards.length > 1 && "They are shown in no special order.",
    ];
    const faces = cards.map((card) => face(state.id, card));
    return h(
      "div",
      { class: "stack" },
      h("p", {}, facts.filter(Boolean).join(" ")),
      faces.length > 0 && gallery(faces),
    );
  });
  openDialog(
    seat === null ? piles[0].title : `${nameOf(state, seat)}: ${piles[0].title}`,
    sections,
  );
}

/** @param {State} state @param {number | null} seat @param {[string, string, number][]} piles */
function buttons(state, seat, piles) {
  return piles.map(([code, title, size]) => {
    const attributes = {
      type: "button",
      class: "pile",
      disabled: size === 0,
      "data-key": `${code} ${seat}`,
      onclick: () => openPile(state, seat, code),
    };
    return h("button", attributes, h("b", {}, size), " ", title);
  });
}

/** @param {State} state @param {Side} side */
export function pileButtons(state, side) {
  /** @type {[string, string, number][]} */
  const piles = [
    state.buying ? ["in-play", "In Play", side.in_play.length] : ["hand", "Hand", side.hand_size],
    ["on-deck", "On Deck", Number(side.has_on_deck)],
    ["lineup", "Lineup", side.lineup.length],
    ["dugout", "Dugout", side.dugout.length],
    ["minors", "Minors", side.minors.length],
  ];
  if (side.aside?.length) piles.push(["aside", "Aside", side.aside.length]);
  return buttons(state, side.seat, piles);
}

/**
 * The piles that belong to no side.
 * @param {State} state
 */
export function commonPileButtons(state) {
  const { buy_row, reserved, deck_size, box } = state.view;
  return buttons(state, null, [
    ["buy-row", "Buy Row", buy_row.length + reserved.length],
    ["deck", "Free Agents", deck_size],
    ["box", "Out of the game", box.length],
  ]);
}
