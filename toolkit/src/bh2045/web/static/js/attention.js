// Says when it is your turn: in the tab's title, and by a notification if you have allowed those.

import { isOn } from "./stored.js";

let [title, news] = ["", ""];
/** @type {Notification | undefined} */
let notification;

const isWatched = () => !document.hidden && document.hasFocus();

/** Only a secure page can have them. */
export const canNotify = () => isSecureContext && "Notification" in window;

export const isNotifying = () =>
  canNotify() && Notification.permission === "granted" && isOn("notifications");

/** @param {string} text */
export function setTitle(text) {
  title = text;
  document.title = [news, title, "bh2045"].filter(Boolean).join(" · ");
}

/**
 * @param {string} text What waits for the user, or nothing.
 * @param {string} [detail] If it is given, and the user is looking elsewhere, they are notified.
 */
export function callAttention(text, detail) {
  const isNew = text !== news;
  news = text;
  setTitle(title);
  if (isNew) notification?.close();
  if (!(isNew && text && detail && isNotifying()) || isWatched()) return;
  try {
    notification = new Notification(text, { body: detail, icon: "static/art/ball.svg" });
    notification.onclick = () => focus();
  } catch {
    // Android lets only a service worker notify, and the title says as much.
  }
}

addEventListener("focus", () => notification?.close());
