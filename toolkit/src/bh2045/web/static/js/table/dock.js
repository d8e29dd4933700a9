// The box that asks for a move, or says what the table is waiting for.

/** @import { Offer, Scene, State } from "#types" */
/** @import { Choice } from "./choice.js" */
import { button, h } from "../dom.js";
import { reviewRoute } from "../routes.js";
import { listed, nameOf, verdict, withoutIds } from "../words.js";
import { invitations } from "./links.js";
import { cardOf, preview } from "./preview.js";
import { openTeams } from "./teams.js";
import { tips } from "./tips.js";

// A longer list of moves would hide the pieces that they are about.
const MOST_LISTED = 8;

/**
 * @typedef {object} Commands
 * @property {(move: string) => unknown} play
 * @property {() => unknown} hint
 * @property {() => unknown} undo
 * @property {() => unknown} rematch
 * @property {() => unknown} redraw
 * @property {(seat: number, to: "bot" | "invitation" | "me") => unknown} handOver
 * @property {() => unknown} callOff
 */

/** @param {string} text @param {import("../dom.js").Child[]} buttons */
export function bar(text, ...buttons) {
  return h(
    "div",
    { class: "bar" },
    h("h2", { class: "prompt", tabindex: -1, "data-key": "prompt" }, text),
    h("div", { class: "buttons" }, ...buttons),
  );
}

/**
 * A decision without a tip is a house rule's own, and only its labels say what its moves do.
 * @param {State} state
 */
const isUnknown = (state) => !state.tip;

/**
 * A decision's cards are in sight, so their ids and text need not be repeated.
 * @param {Offer} offer
 * @param {Scene} scene
 */
function labelOf(offer, { state, cards }) {
  if (isUnknown(state)) return withoutIds(offer.label, cards);
  const [label, text] = [withoutIds(offer.label, cards), cardOf(offer, cards)?.text];
  return text ? label.replace(`: ${text}`, "").replace(`. ${text}`, "") : label;
}

/**
 * The question, with the moves that have no piece to click.
 * @param {Scene} scene
 * @param {Choice} choice
 * @param {Commands} commands
 * @param {string} welcome
 */
function question(scene, choice, commands, welcome) {
  const { state } = scene;
  const { offers, plain } = choice;
  const isListed = isUnknown(state) && offers.length - plain.length <= MOST_LISTED;
  const folded =
    isUnknown(state) && !isListed ? offers.filter((offer) => !plain.includes(offer)) : [];
  /** @param {Offer} offer */
  const buttonFor = (offer) =>
    button(labelOf(offer, scene), () => choice.press(offer.move), {
      class: choice.isObvious ? "primary" : null,
      "data-key": `move ${offer.move}`,
      "data-move": offer.move,
    });
  const moves = (choice.isObvious ? offers.slice(0, 1) : isListed ? offers : plain).map(buttonFor);
  return [
    bar(
      withoutIds(state.view.decision?.prompt ?? "", scene.cards),
      !choice.isObvious &&
        button(choice.awaitsHints ? "Thinking…" : "Hint", commands.hint, {
          class: "plain",
          "data-key": "hint",
        }),
      undoButton(state, commands),
    ),
    moves.length > 0 && h("div", { class: "buttons moves" }, moves),
    folded.length > 0 &&
      h(
        "details",
        {},
        h("summary", {}, `Pick pieces, or list ${folded.length} moves`),
        h("div", { class: "buttons moves" }, folded.map(buttonFor)),
      ),
    tips(state, welcome, commands.redraw),
  ];
}

/**
 * The preview of what is picked, and the button that commits to it.
 * @param {Scene} scene
 * @param {Choice} choice
 * @param {Commands} commands
 */
function confirmation(scene, choice, commands) {
  const { chosen, picked } = choice;
  const others = (picked.length ? choice.matches : [])
    .filter((offer) => offer !== chosen)
    .map((offer) =>
      button(labelOf(offer, scene), () => choice.press(offer.move), {
        class: "other",
        "data-move": offer.move,
      }),
    );
  const confirm =
    chosen &&
    button(labelOf(chosen, scene), () => commands.play(chosen.move), {
      class: "primary",
      "data-key": "confirm",
      "data-move": chosen.move,
      "aria-describedby": "preview",
    });
  return [
    h(
      "div",
      {
        id: "preview",
        class: "preview",
        tabindex: 0,
        role: "group",
        "aria-label": "Preview",
        "data-key": "preview",
      },
      choice.canPickMore &&
        h(
          "p",
          { class: "uncertain", role: "status" },
          chosen ? "You may pick more." : "Pick another.",
        ),
      preview(scene, choice),
    ),
    h(
      "div",
      { class: "commit" },
      confirm,
      button("Back", () => choice.choose(), { class: "plain" }),
    ),
    others.length > 0 && h("div", { class: "others" }, others),
  ];
}

/** @param {State} state @param {Commands} commands */
function undoButton(state, commands) {
  return state.can_undo && button("Undo", commands.undo, { class: "plain" });
}

/** @param {State} state @param {Commands} commands */
function waiting(state, commands) {
  const names = state.view.to_act.map(
    (seat) => `${nameOf(state, seat)}${state.players[seat].joined ? "" : " to join"}`,
  );
  const own = state.players[state.seat ?? -1];
  if (own?.stand_in) {
    const takeBack = () => commands.handOver(own.seat, "me");
    return [
      bar("A bot is playing for you.", button("Take my seat back", takeBack, { class: "primary" })),
    ];
  }
  const sealed = state.view.sealed_move ? "Your choice is sealed. " : "";
  const watching =
    state.seat === null
      ? "You are watching. "
      : state.out.includes(state.seat)
        ? "You are out. "
        : "";
  return [
    bar(
      state.problem ?? `${watching}${sealed}Waiting for ${listed(names)}…`,
      undoButton(state, commands),
      state.unjoined &&
        state.my_seats.length > 0 &&
        button("Call off", commands.callOff, { class: "plain" }),
    ),
  ];
}

/** @param {State} state @param {Commands} commands */
function finished(state, commands) {
  const canRematch = state.status === "over" && state.my_seats.length > 0;
  const review = h(
    "a",
    { class: "button primary", href: reviewRoute(state.id) },
    "Review the match",
  );
  return [
    bar(verdict(state)),
    h(
      "div",
      { class: "buttons moves" },
      review,
      canRematch && button(state.rematch ? "Join the rematch" : "Rematch", commands.rematch),
      button("Keep a team", () => openTeams(state)),
    ),
  ];
}

/**
 * A game's result, which stays until the player has looked at it.
 * @param {string} text @param {() => unknown} proceed
 */
export function interlude(text, proceed) {
  return [bar(text), button("Continue", proceed, { class: "primary", "data-key": "continue" })];
}

/** @param {Scene} scene @param {Commands} commands @param {string} welcome */
export function dock(scene, commands, welcome) {
  const { state, choice } = scene;
  if (state.status !== "playing") return finished(state, commands);
  if (choice?.chosen || choice?.picked.length) return confirmation(scene, choice, commands);
  const content = choice ? question(scene, choice, commands, welcome) : waiting(state, commands);
  return [...invitations(state), ...content];
}
