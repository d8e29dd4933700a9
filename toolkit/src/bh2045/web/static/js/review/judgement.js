/** @import { Judgement } from "#types" */
import { h } from "../dom.js";
import { percent } from "../words.js";

/**
 * A move beside the better one.
 * @param {Judgement} judged
 */
export function comparison({ played, best }) {
  return [
    h("p", {}, h("b", { class: "problem" }, `Played, ${percent(played.chance)}: `), played.label),
    h("p", {}, h("b", { class: "better" }, `Better, ${percent(best.chance)}: `), best.label),
    h("p", { class: "quiet" }, best.reason),
  ];
}
