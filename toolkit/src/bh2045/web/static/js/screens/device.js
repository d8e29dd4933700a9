// The private link, which takes a person's seats and lists to another browser.

/** @import { Screen } from "#types" */
import * as api from "../api.js";
import { button, fill, h } from "../dom.js";
import { oneAtATime } from "../forms.js";
import { openDialog } from "../overlays.js";
import { deviceRoute } from "../routes.js";
import { browserKey, newKey, recall, remember } from "../stored.js";
import { link, warningIfLocal } from "../table/links.js";

/** Bring what this browser had under its last key, if that is still to do. */
export async function finishMoving() {
  const former = recall("former-key");
  if (!former) return;
  try {
    await api.takeOverKey(former);
  } catch (error) {
    // Without an answer, nobody knows which key has the seats, so both are kept for another try.
    if (!(error instanceof api.Refusal) || error.code === "offline") throw error;
    remember("key", former);
    remember("former-key", "");
    throw error;
  }
  remember("former-key", "");
}

/** @param {string} key */
async function moveTo(key) {
  await finishMoving();
  remember("former-key", browserKey());
  remember("key", key);
  await finishMoving();
}

export function openPrivateLink() {
  const shown = h("div");
  const status = h("small", { role: "status" });
  const draw = () => fill(shown, link("Your private link", deviceRoute(browserKey())));
  const renew = oneAtATime(async () => {
    await moveTo(newKey());
    draw();
    fill(status, "The old link is now worthless. Open this one on your other devices.");
  });
  draw();
  openDialog(
    "Your private link",
    h(
      "p",
      {},
      "Open it on another device to have your seats and lists there too. Keep it somewhere safe, ",
      "and it brings them back if this browser loses its data. Whoever has it can see your cards.",
    ),
    shown,
    warningIfLocal(),
    h("div", { class: "buttons" }, button("Replace the link", renew, { class: "plain" })),
    status,
  );
}

/** @type {Screen} */
export async function deviceScreen([key = ""]) {
  if (!/^[!-~]{32,256}$/.test(key))
    throw new api.Refusal("bad-input", "This link is not whole. Copy all of it, and try again.");
  const accept = oneAtATime(async () => {
    await moveTo(key);
    location.replace("#/"); // The link must not stay in the history.
  });
  return h(
    "div",
    { class: "page narrow" },
    h("h1", {}, "Bring your seats here"),
    h("p", { class: "lead" }, "This is a private link. Use it only if you made it yourself."),
    h(
      "p",
      {},
      "This browser gets the link's matches and lists. Any that it has already join them, ",
      "so whoever holds the link gets those too.",
    ),
    button("This link is mine", accept, { class: "primary" }),
    h("a", { class: "button plain", href: "#/" }, "Not now"),
  );
}
