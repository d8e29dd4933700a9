// The box score, of the match or of one game, card by card.

/** @import { BoxScore, State } from "#types" */
import * as api from "../api.js";
import { dataTable, fill, h } from "../dom.js";
import { field, select } from "../forms.js";
import { openDialog } from "../overlays.js";
import { gameName, nameOf } from "../words.js";

const COLUMNS = /** @type {const} */ ([
  ["played", "P", "Times played"],
  ["runs", "R", "Runs"],
  ["hits", "H", "Hits"],
  ["doubles", "2B", "Doubles"],
  ["triples", "3B", "Triples"],
  ["home_runs", "HR", "Home runs"],
  ["walks", "BB", "Walks"],
  ["runs_batted_in", "RBI", "Runs batted in"],
  ["hits_stopped", "HS", "Hits stopped"],
  ["runners_removed", "RR", "Runners removed"],
]);

/** @param {State} state @param {BoxScore} score @param {boolean} isOneGame */
function tables(state, { sides }, isOneGame) {
  const turns = isOneGame ? Math.max(0, ...sides.map((side) => side.runs_by_turn.length)) : 0;
  const indices = Array.from({ length: turns }, (_, n) => n);
  const line = dataTable(
    "Line score",
    [isOneGame ? "Turn" : "Team", ...indices.map((n) => n + 1), "Runs", "Hits"],
    sides.map((side) => [
      nameOf(state, side.seat),
      ...indices.map((n) => side.runs_by_turn[n]),
      h("b", { class: "won" }, side.runs),
      side.hits,
    ]),
  );
  const headings = () => COLUMNS.map(([, short, title]) => h("abbr", { title }, short));
  const cards = sides.map((side) =>
    dataTable(
      `Cards of ${nameOf(state, side.seat)}`,
      [nameOf(state, side.seat), ...headings()],
      side.cards.map((row) => [
        [row.card.name, " ", h("small", {}, row.card.id)],
        ...COLUMNS.map(([name]) => row[name] || h("span", { class: "quiet" }, 0)),
      ]),
    ),
  );
  return [line, h("div", { class: "box-cards" }, cards)];
}

/** @param {State} state */
export async function boxScore(state) {
  const { match, games } = await api.boxScore(state.id);
  const scores = [match, ...games];
  const content = h("div", { class: "stack" }, tables(state, match, false));
  const show = (/** @type {string} */ n) =>
    fill(content, tables(state, scores[Number(n)], n !== "0"));
  const chooser = select(
    scores.map((_, n) => [String(n), n ? gameName(state, n - 1) : "The whole match"]),
    "0",
    show,
  );
  const key = COLUMNS.map(([, short, title]) => `${short}: ${title.toLowerCase()}`).join(". ");
  return h(
    "div",
    { class: "stack box-score" },
    field("Box score of", chooser),
    content,
    h("small", {}, `${key}.`),
  );
}

/** @param {State} state */
export async function openBoxScore(state) {
  openDialog("Box score", await boxScore(state));
}
