// What this browser remembers. Where storage is forbidden, it lasts until the page is closed.

/** @type {Map<string, string>} */
const fallback = new Map();

/** @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(`bh2045.${name}`) ?? fallback.get(name) ?? "";
  } catch {
    return fallback.get(name) ?? "";
  }
}

/** @param {string} name @param {string} value */
export function remember(name, value) {
  try {
    localStorage.setItem(`bh2045.${name}`, value);
  } catch {
    fallback.set(name, value);
  }
}

export function newKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The secret by which the server knows which seats are this browser's. */
export function browserKey() {
  if (!recall("key")) remember("key", newKey());
  return recall("key");
}

/** @typedef {"tips" | "animation" | "confirmation" | "notifications"} Setting */

/** @param {Setting} setting */
export function isOn(setting) {
  return recall(setting) !== "off";
}
