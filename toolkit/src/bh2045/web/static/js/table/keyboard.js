// Moves the focus, so that a match can be played by keyboard alone.

/** @import { Choice } from "./choice.js" */
import { focusOn } from "../dom.js";

const STEPS = new Map([
  ["ArrowLeft", -1],
  ["ArrowRight", 1],
]);

/**
 * Go to the next or previous piece that can be picked.
 * @param {HTMLElement} table
 * @param {KeyboardEvent} event
 */
export function stepBetweenTargets(table, event) {
  const step = STEPS.get(event.key);
  if (!step || event.altKey || event.metaKey || event.target instanceof HTMLInputElement) return;
  const targets = /** @type {HTMLElement[]} */ ([...table.querySelectorAll(".target")]);
  const focused = targets.findIndex((target) => target === document.activeElement);
  const from =
    focused >= 0 ? focused : targets.findIndex((target) => target.ariaPressed === "true");
  targets.at((from + step) % targets.length)?.focus();
}

/**
 * After a pick, offer the move if it is whole.
 * @param {HTMLElement} table
 * @param {Choice} choice
 */
export function followChoice(table, choice) {
  const isWhole = choice.chosen && !choice.canPickMore;
  if (!(isWhole && focusOn(table, '[data-key="confirm"]'))) keepFocus(table);
  table.querySelector('.target[aria-pressed="true"]')?.scrollIntoView({ block: "nearest" });
}

/**
 * If what had the focus is gone, give it to the first thing to choose.
 * @param {HTMLElement} table
 */
export function keepFocus(table) {
  const isLost = !document.activeElement || document.activeElement.matches("body, main, .prompt");
  if (isLost) ['[data-key="continue"]', ".target", ".prompt"].some((each) => focusOn(table, each));
}
