// Runners and threats. Each speed has its own shape as well as its own colour, as on the cards.

/** @import { Speed } from "#types" */
import { h, svg } from "../dom.js";

const SHAPES = {
  slow: "M-20-20h40v40h-40z",
  average: "M-22 0a22 22 0 1 0 44 0a22 22 0 1 0-44 0z",
  fast: "M-24-20h35l15 20-15 20h-35l6-20z",
};
const SPRINTER = "M4-11a1 1 0 1 0 .1 0M2-5-2 4l7 3-1 7M-2 4l-3 6-7 0M-8-2l4-4 6 1 4 5 5-1";

/** The plate, the three bases and the plate again, as places on art/field.svg. */
export const BASES = [
  { left: "50%", top: "88%" },
  { left: "76%", top: "59%" },
  { left: "50%", top: "30%" },
  { left: "24%", top: "59%" },
  { left: "50%", top: "88%" },
];

/** @param {Speed} speed @param {SVGElement} mark */
function token(speed, mark) {
  const attributes = { class: `token ${speed}`, viewBox: "-27 -27 54 54", "aria-hidden": true };
  return svg("svg", attributes, svg("path", { class: "shape", d: SHAPES[speed] }), mark);
}

/** @param {Speed} speed @param {string} hit */
export function threatToken(speed, hit) {
  return token(speed, svg("text", { y: 7 }, hit));
}

/** @param {Speed} speed */
export function runnerToken(speed) {
  return token(speed, svg("path", { class: "sprinter", d: SPRINTER }));
}

/**
 * A runner on a base of a diamond.
 * @param {Speed} speed
 * @param {number} base
 * @param {Element} look
 */
export function runner(speed, base, look = runnerToken(speed)) {
  const element = h("div", { class: "runner", "data-base": base }, look);
  Object.assign(element.style, BASES[base]);
  return element;
}
