// The table of finished games, with what each counted for.

/** @import { Result, State, Worth } from "#types" */
import { dataTable, h, unseen } from "../dom.js";
import { counted, nameOf } from "../words.js";

/** @typedef {Result & { worth: Worth, number: number }} Game */

/**
 * Three sides have no winner either, but theirs is no tie.
 * @param {Result} result
 */
export function isTie({ winner, seats }) {
  return winner === null && seats.length === 2;
}

/** Points count in place of wins. @param {Game} game */
const unitOf = ({ worth }) => (worth.points.length ? "point" : "win");

/** @param {Game} game @param {number} seat */
const gain = ({ worth }, seat) => worth.points[seat] ?? worth.wins[seat];

/**
 * Whether a game gave a seat something other than one win for winning and nothing otherwise.
 * @param {Game} game @param {number} seat
 */
function isUnusual(game, seat) {
  if (unitOf(game) === "point") return game.seats.includes(seat) || gain(game, seat) !== 0;
  return gain(game, seat) !== Number(game.winner === seat);
}

/** @param {Game} game @param {number} seat */
function cell(game, seat) {
  const runs = game.runs[game.seats.indexOf(seat)];
  const isTied = isTie(game) && game.seats.includes(seat);
  const earned = isUnusual(game, seat) ? gain(game, seat) : null;
  const sign = earned?.toLocaleString("en", { signDisplay: "always" });
  const mark = `${isTied ? "T" : ""}${sign ?? ""}`;
  return [
    game.winner === seat ? h("b", { class: "won" }, runs, unseen(", won")) : runs,
    mark && h("sup", { "aria-hidden": true }, mark),
    isTied && unseen(", tied"),
    earned !== null && unseen(`, counts for ${counted(earned, unitOf(game))}`),
  ];
}

/**
 * The runs in the latest games, with the seats in the order of their standing.
 * @param {State} state
 */
export function results(state, most = Infinity) {
  const { results: finished, worths = [], standings, sides } = state.view;
  const all = finished.map((result, n) => ({ ...result, worth: worths[n], number: n + 1 }));
  const units = [...new Set(all.map(unitOf))];
  const seats = [...new Set([...standings.flat(), ...sides.map((side) => side.seat)])];
  const hasNumbers = (/** @type {Game} */ game) => seats.some((seat) => isUnusual(game, seat));
  // Raised numbers widen the columns, and would push the totals out of sight.
  const games = all.slice(all.slice(-most).some(hasNumbers) ? -Math.ceil(most / 2) : -most);
  /** @param {number} seat @param {string} unit */
  const total = (seat, unit) =>
    all.reduce((sum, game) => sum + (unitOf(game) === unit ? gain(game, seat) : 0), 0);
  const table = dataTable(
    "Runs in each game",
    [
      "Game",
      ...games.map((game) => game.number),
      ...units.map((unit) => (unit === "win" ? "Wins" : "Points")),
    ],
    seats.map((seat) => [
      nameOf(state, seat),
      ...games.map((game) => cell(game, seat)),
      ...units.map((unit) => h("b", {}, total(seat, unit))),
    ]),
  );
  const key = [
    games.some(isTie) && "T marks a tie.",
    games.some(hasNumbers) && "A raised number is what the game counted for.",
  ].filter(Boolean);
  return h("div", { class: "results" }, table, key.length > 0 && h("small", {}, key.join(" ")));
}
