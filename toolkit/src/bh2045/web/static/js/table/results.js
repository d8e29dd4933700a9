// The standings, and the tables of finished games with what each counted for.

/** @import { Result, State, Worth } from "#types" */
import { dataTable, h, unseen } from "../dom.js";
import { counted, nameOf } from "../words.js";

/** @typedef {Result & { worth: Worth, number: number, title: string }} Game */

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

/** @param {State} state @returns {Game[]} */
function gamesOf({ view, schedule }) {
  const { results, worths = [] } = view;
  return results.map((result, n) => {
    const { stage, number } = schedule[n];
    return { ...result, worth: worths[n], number: number ?? n + 1, title: stage };
  });
}

/** @param {State} state */
function inOrderOfStanding({ view }) {
  return [...new Set([...view.standings.flat(), ...view.sides.map((side) => side.seat)])];
}

/** @param {Game[]} games @param {number} seat @param {string} unit */
function total(games, seat, unit) {
  return games.reduce((sum, game) => sum + (unitOf(game) === unit ? gain(game, seat) : 0), 0);
}

/**
 * Each seat's wins or points in each stage so far, and who is out.
 * @param {State} state
 */
export function standings(state) {
  const stages = [...Map.groupBy(gamesOf(state), (game) => game.title)];
  const unitIn = (/** @type {Game[]} */ games) =>
    games.some((game) => unitOf(game) === "point") ? "point" : "win";
  const rows = inOrderOfStanding(state).map((seat) => [
    [nameOf(state, seat), state.out.includes(seat) && h("span", { class: "badge out" }, "Out")],
    ...stages.map(([, games]) =>
      games.some(({ seats }) => seats.includes(seat)) || total(games, seat, unitIn(games))
        ? h("b", {}, total(games, seat, unitIn(games)))
        : "–",
    ),
  ]);
  const headings = stages.map(([title, games]) => [title, h("small", {}, ` ${unitIn(games)}s`)]);
  return h("div", { class: "standings" }, dataTable("Standings", ["Standings", ...headings], rows));
}

/**
 * A table of runs for each stage, or for each series of a stage whose numbering starts again.
 * @param {State} state
 */
export function results(state, most = Infinity) {
  const games = gamesOf(state);
  const isSplit = (/** @type {Game} */ { title }) =>
    games.filter((each) => each.title === title && each.number === 1).length > 1;
  const key = (/** @type {Game} */ game) =>
    `${game.title} ${isSplit(game) && game.seats.toSorted()}`;
  return [...Map.groupBy(games, key).values()].map((run) => runsTable(state, run, most));
}

/** @param {State} state @param {Game[]} all @param {number} most */
function runsTable(state, all, most) {
  const units = [...new Set(all.map(unitOf))];
  const seats = inOrderOfStanding(state).filter((seat) =>
    all.some((game) => game.seats.includes(seat) || gain(game, seat)),
  );
  const hasNumbers = (/** @type {Game} */ game) => seats.some((seat) => isUnusual(game, seat));
  // Raised numbers widen the columns, and would push the totals out of sight.
  const games = all.slice(all.slice(-most).some(hasNumbers) ? -Math.ceil(most / 2) : -most);
  const table = dataTable(
    `Runs in each game: ${all[0].title}, ${seats.map((seat) => nameOf(state, seat)).join(" v ")}`,
    [
      all[0].title,
      ...games.map((game) => game.number),
      ...units.map((unit) => (unit === "win" ? "Wins" : "Points")),
    ],
    seats.map((seat) => [
      nameOf(state, seat),
      ...games.map((game) => cell(game, seat)),
      ...units.map((unit) => h("b", {}, total(all, seat, unit))),
    ]),
  );
  const key = [
    games.some(isTie) && "T marks a tie.",
    games.some(hasNumbers) && "A raised number is what the game counted for.",
  ].filter(Boolean);
  return h("div", { class: "results" }, table, key.length > 0 && h("small", {}, key.join(" ")));
}
