// Tips for newcomers. Each is shown until it is dismissed, or a move is made under it.

/** @import { State } from "#types" */
import { button, h } from "../dom.js";
import { isOn, recall, remember } from "../stored.js";

const HOW_TO_MOVE = "Pick anything outlined in gold to see what it would do.";

/** @param {State} state */
export function markTipsRead({ view }) {
  const read = new Set([...recall("tips-read").split(" "), "welcome", view.decision?.kind]);
  remember("tips-read", [...read].join(" "));
}

export function forgetTipsRead() {
  remember("tips-read", "");
}

/** @param {State} state @param {string} welcome @param {() => unknown} redraw */
export function tips(state, welcome, redraw) {
  const read = recall("tips-read").split(" ");
  const texts = [
    !read.includes("welcome") && `${welcome} ${HOW_TO_MOVE}`,
    !read.includes(state.view.decision?.kind ?? "") && state.tip,
  ].filter(Boolean);
  if (texts.length === 0 || !isOn("tips")) return null;
  const dismiss = () => {
    markTipsRead(state);
    redraw();
  };
  const paragraphs = texts.map((text) => h("p", {}, h("b", {}, "Tip "), text));
  return h("div", { class: "tip" }, button("Got it", dismiss), paragraphs);
}
