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

/**
 * Call a seat "You" only if it is the viewer's one seat.
 * @param {State} state @param {number} seat
 */
export function youOrName(state, seat) {
  return state.my_seats.length === 1 && state.my_seats[0] === seat ? "You" : nameOf(state, seat);
}

/** @param {State} state */
export function verdict(state) {
  const { winners = [], sides } = state.view;
  if (winners.length === 0) return "The record ends before the match does.";
  if (winners.length === sides.length) return "The match is tied.";
  const others = winners.filter((seat) => state.my_seats.length > 1 || state.my_seats[0] !== seat);
  const names = others.map((seat) => nameOf(state, seat));
  if (others.length < winners.length) return `${listed(["You", ...names])} win the match!`;
  return `The match goes to ${listed(names)}.`;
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

/**
 * Say a length of time roughly, in its largest whole unit.
 * @param {number} seconds
 */
export function duration(seconds) {
  /** @type {[string, number][]} */
  const units = [
    ["day", 86400],
    ["hour", 3600],
    ["minute", 60],
  ];
  const [unit, size] = units.find(([, size]) => seconds >= size) ?? ["second", 1];
  return counted(Math.floor(seconds / size), unit);
}

/**
 * Name a game as the play-by-play does.
 * @param {State} state @param {number} place In the match, counting from 0.
 */
export function gameName({ schedule }, place) {
  const { stage, number } = schedule[place] ?? {};
  return number ? `${stage}, game ${number}` : (stage ?? "The next game");
}

/** @param {State} state */
export function listsOf({ lists }) {
  return `the list${lists.length > 1 ? "s" : ""} ${listed(lists.map((name) => `“${name}”`))}`;
}
