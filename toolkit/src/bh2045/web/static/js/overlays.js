// Dialogs and passing notices.

/** @import { Child } from "./dom.js" */
import { button, fill, h } from "./dom.js";

const NOTICE_MS = 8000;

let closings = 0;

/** @param {string} title @param {Child[]} content */
export function openDialog(title, ...content) {
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    {
      "aria-label": title,
      onclose: () => dialog.remove(),
      onclick: (/** @type {MouseEvent} */ event) => {
        if (event.target === dialog && event.detail === 1) dialog.close();
      },
    },
    h(
      "div",
      { class: "dialog-head" },
      h("h2", {}, title),
      button("Close", () => dialog.close()),
    ),
    h("div", { class: "dialog-body", tabindex: 0, role: "group", "aria-label": title }, ...content),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Ask before doing something that is hard to take back.
 * @param {string} title @param {string} warning @param {string} label @param {() => unknown} act
 */
export function confirmFirst(title, warning, label, act) {
  const confirm = () => {
    dialog.close();
    return act();
  };
  const dialog = openDialog(
    title,
    h("p", {}, warning),
    button(label, confirm, { class: "danger" }),
  );
}

/**
 * Wait for what a dialog is to show, and give nothing if overlays are closed meanwhile.
 * @template Content
 * @param {Promise<Content>} coming
 */
export async function unlessClosed(coming) {
  const before = closings;
  const content = await coming;
  return closings === before ? content : undefined;
}

export function closeOverlays() {
  closings += 1;
  document.getElementById("notices")?.replaceChildren();
  for (const dialog of document.querySelectorAll("body > dialog")) dialog.remove();
}

/** @param {string} message */
export function notify(message) {
  /** @type {HTMLElement} */
  const notice = h(
    "p",
    {},
    message,
    button("Dismiss", () => notice.remove()),
  );
  fill(/** @type {HTMLElement} */ (document.getElementById("notices")), notice);
  setTimeout(() => notice.remove(), NOTICE_MS);
}
