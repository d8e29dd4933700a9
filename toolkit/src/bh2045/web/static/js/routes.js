// The page's addresses. They are fragments, so that no invitation reaches a server's log.

/** @param {string} id */
export const matchRoute = (id) => `#/match/${id}`;

/** @param {string} id */
export const reviewRoute = (id) => `#/review/${id}`;

/** @param {string} id @param {number} moves @param {number | null} seat */
export const replayRoute = (id, moves, seat) => `#/replay/${id}/${moves}/${seat ?? ""}`;

/** @param {string} id @param {string} invitation */
export const joinRoute = (id, invitation) => `#/join/${id}/${invitation}`;

/** @param {string} key */
export const deviceRoute = (key) => `#/device/${encodeURIComponent(key)}`;

/** @param {string[]} parts */
export const workshopRoute = (...parts) =>
  ["#/workshop", ...parts.map(encodeURIComponent)].join("/");

/** @param {string[]} lists Their ids. @param {string} names @param {string[]} expansions */
export const setupRoute = (lists, names, expansions) =>
  `#/new/${[lists.join(), names, ...expansions].map(encodeURIComponent).join("/")}`;

/** @param {string} route */
export function go(route) {
  location.hash = route;
}

/**
 * Resolve an address against this page's, less any password that was typed into that.
 * @param {string} relative
 */
export function fullAddress(relative) {
  return new URL(relative, location.origin + location.pathname).href;
}
