// Ballparks and coaches: which are in force, which wait, and which are used.

/** @import { AnyCard, Scene, State } from "#types" */
import { enlarge } from "../cards.js";
import { h } from "../dom.js";
import { nameOf } from "../words.js";

/** @typedef {{ card: AnyCard, status: "in force" | "waiting" | "used" }} Special */

/** The kinds of note that are shown here, or are on offer as cards, and not as their text. */
export const SPECIAL_NOTES = [
  "ballpark",
  "ballpark-offers",
  "coach",
  "coach-draft",
  "coaches-announced",
];

/** @param {Scene} scene @param {string} kind @param {number | null} seat */
function noted({ state, cards }, kind, seat) {
  const index = state.view.notes.findIndex((note) => note.kind === kind && note.seat === seat);
  return (state.note_cards[index] ?? []).flatMap((id) => cards.get(id) ?? []);
}

/** @param {State} state @param {number} seat */
function isCoachSpent({ view }, seat) {
  const duty = view.notes.find((note) => note.kind === "coach" && note.seat === seat)?.value;
  return Boolean(duty && typeof duty === "object" && "ability" in duty && !duty.ability);
}

/** @param {Scene} scene @param {number} seat @returns {Special[]} */
function specialsOf(scene, seat) {
  const { state } = scene;
  const announced = noted(scene, "coaches-announced", seat);
  const drafted = seat === state.seat ? noted(scene, "coach-draft", null) : [];
  const onDuty = isCoachSpent(state, seat) ? [] : noted(scene, "coach", seat);
  /** @type {(card: AnyCard) => Special["status"]} */
  const coaching = (card) =>
    onDuty.includes(card) ? "in force" : announced.includes(card) ? "used" : "waiting";
  const hosting = state.view.stage && state.view.home === seat ? "in force" : "waiting";
  return [
    ...noted(scene, "ballpark", seat).map(
      (card) => /** @type {Special} */ ({ card, status: hosting }),
    ),
    ...[...new Set([...drafted, ...announced])].map((card) => ({ card, status: coaching(card) })),
  ];
}

const isPark = (/** @type {AnyCard} */ card) => "kind" in card && card.kind === "ballpark";

/**
 * What changes the rules of this game, in full.
 * @param {Scene} scene
 */
export function inForce(scene) {
  const { state } = scene;
  return state.view.seats.flatMap((seat) =>
    specialsOf(scene, seat)
      .filter(({ status }) => status === "in force")
      .map(({ card }) =>
        h(
          "button",
          {
            type: "button",
            "data-key": `in force ${card.id}`,
            onclick: () => enlarge(state.id, card),
          },
          h("b", {}, isPark(card) ? "Park" : `Coach of ${nameOf(state, seat)}`, ": ", card.name),
          h("span", {}, ". ", card.text),
        ),
      ),
  );
}

/**
 * A seat's park and coaches, each marked.
 * @param {Scene} scene @param {number} seat
 */
export function specials(scene, seat) {
  return specialsOf(scene, seat).map(({ card, status }) => {
    const mark = status === "waiting" ? (isPark(card) ? "when Home" : "ready") : status;
    const attributes = {
      type: "button",
      class: "special",
      "data-status": status,
      "data-key": `special ${card.id}`,
      onclick: () => enlarge(scene.state.id, card),
    };
    return h("button", attributes, h("span", {}, card.name), " ", h("small", {}, mark));
  });
}
