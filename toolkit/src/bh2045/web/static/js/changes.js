// Tells players that their match's plugins or lists have changed, until they dismiss it.

/** @import { State } from "#types" */
import { button, h } from "./dom.js";
import { recall, remember } from "./stored.js";

/** @param {State} state */
export function changes({ id, changes }) {
  const [name, all] = [`changes-read.${id}`, changes.join(" ")];
  if (!all || recall(name) === all) return null;
  const dismiss = () => {
    remember(name, all);
    box.remove();
  };
  /** @type {HTMLElement} */
  const box = h(
    "div",
    { class: "panel", role: "note", "aria-label": "What has changed" },
    changes.map((text) => h("p", {}, text)),
    h("div", { class: "buttons" }, button("Understood", dismiss)),
  );
  return box;
}
