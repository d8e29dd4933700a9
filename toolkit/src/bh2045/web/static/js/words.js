/** @import { State } from "#types" */

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * Turn a code such as `hot-pepper` into `Hot pepper`.
 * @param {string} code
 */
export function titled(code) {
  return code.charAt(0).toUpperCase() + code.slice(1).replaceAll(/[-_]/g, " ");
}

/** @param {number} share */
export function percent(share) {
  return `${Math.round(share * 100)}%`;
}

/** @param {string[]} items */
export function listed(items) {
  return new Intl.ListFormat("en-GB").format(items);
}

/** @param {State} state @param {number} seat */
export function nameOf(state, seat) {
  return state.players[seat].name;
}

/** @param {State} state */
export function verdict(state) {
  const { winner } = state.view;
  if (winner === null) return "The record ends before the match does.";
  const isMine = state.my_seats.length === 1 && state.my_seats[0] === winner;
  return isMine ? "You win the match!" : `The match goes to ${nameOf(state, winner)}.`;
}

const ID_IN_BRACKETS = / \(([^\s()]+)\)/g;

/**
 * The first card that a label names.
 * @template Card
 * @param {string} label
 * @param {Map<string, Card>} cards
 */
export function cardNamed(label, cards) {
  return [...label.matchAll(ID_IN_BRACKETS)].map(([, id]) => cards.get(id)).find(Boolean);
}

/**
 * Drop the ids from names such as `Rookie (ST-001)`, where the card itself is in sight.
 * @param {string} text
 * @param {Map<string, unknown>} cards
 */
export function withoutIds(text, cards) {
  return text.replaceAll(ID_IN_BRACKETS, (whole, id) => (cards.has(id) ? "" : whole));
}
