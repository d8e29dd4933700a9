// One side's part of the table: its diamond, threats, last card and piles.

/** @import { Scene, Side } from "#types" */
import { face } from "../cards.js";
import { h } from "../dom.js";
import { nameOf, titled } from "../words.js";
import { pieceKey } from "./choice.js";
import { notes } from "./notes.js";
import { openPile, pileButtons } from "./piles.js";
import { purchases } from "./purchases.js";
import { specials } from "./specials.js";
import { runner, runnerToken, threatToken } from "./tokens.js";

const BASE_NAMES = ["first", "second", "third"];

/** @param {Scene} scene @param {string} key @param {string} label @param {Element} look */
function piece({ choice }, key, label, look) {
  if (choice?.keys.has(key)) return choice.target(key, label, look);
  return h("span", { class: "piece", role: "img", "aria-label": label, title: label }, look);
}

/** @param {Scene} scene @param {Side} side */
function diamond(scene, side) {
  const runners = side.bases.map((speed, index) => {
    if (!speed) return null;
    const label = `${titled(speed)} runner on ${BASE_NAMES[index]}`;
    const key = pieceKey("runner", side.seat, index + 1);
    return runner(speed, index + 1, piece(scene, key, label, runnerToken(speed)));
  });
  const label = side.bases.some(Boolean) ? "Runners" : "Bases empty";
  return h("div", { class: "diamond", role: "group", "aria-label": label }, runners);
}

/** @param {Scene} scene @param {Side} side */
function threats(scene, side) {
  const speed = side.threat_speed ?? "average";
  const tokens = side.threats.map((hit, index) => {
    const isProtected = side.protected?.includes(index + 1);
    const label = `Threat ${index + 1}: ${hit}, ${speed}${isProtected ? ", protected" : ""}`;
    const element = piece(
      scene,
      pieceKey("threat", side.seat, index + 1),
      label,
      threatToken(speed, hit),
    );
    element.classList.toggle("protected", Boolean(isProtected));
    return element;
  });
  const riders = side.riders.map(({ keyword, args }) => {
    const printed = scene.reference?.keywords.find(({ key }) => key === `keyword ${keyword}`);
    return [printed?.title ?? titled(keyword), ...args].join(" ");
  });
  return h(
    "div",
    { class: "threats" },
    h("span", { class: "caption" }, tokens.length ? "Threats" : "No threats"),
    tokens,
    tokens.length > 0 && riders.map((rider) => h("span", { class: "badge" }, rider)),
  );
}

/** @param {Scene} scene @param {Side} side */
function lastCard({ state }, side) {
  const card = side.save_card ?? side.in_play.at(-1);
  const caption = h(
    "span",
    { class: "caption" },
    side.save_card ? "Save" : `${side.in_play.length} In Play`,
  );
  if (!card) return h("div", { class: "last-card" }, h("div", { class: "card slot" }), caption);
  const attributes = {
    type: "button",
    class: "last-card piece",
    "data-key": `in-play ${side.seat}`,
    onclick: () => openPile(state, side.seat, "in-play"),
  };
  return h("button", attributes, face(state.id, card), caption);
}

/** @param {Scene} scene @param {number} seat */
export function field(scene, seat) {
  const side = scene.state.view.sides[seat];
  const attributes = { class: "side", "data-seat": seat, "aria-label": nameOf(scene.state, seat) };
  return h(
    "section",
    attributes,
    diamond(scene, side),
    purchases(scene, seat),
    threats(scene, side),
    lastCard(scene, side),
  );
}

/**
 * A side's piles, and the notes that plugins keep for it.
 * @param {Scene} scene
 * @param {number} seat
 */
export function bench(scene, seat) {
  const { state } = scene;
  return h(
    "section",
    { class: "bench", "data-seat": seat },
    h("h2", { class: "caption" }, `Piles of ${nameOf(state, seat)}`),
    h("div", { class: "piles" }, pileButtons(state, state.view.sides[seat])),
    h("div", { class: "piles" }, specials(scene, seat), notes(scene, seat)),
  );
}
