// The match so far: the standings, the playoffs, who plays whom, and what it is played with.

/** @import { Fixture, Series, State } from "#types" */
import { button, dataTable, h } from "../dom.js";
import { openDialog } from "../overlays.js";
import { gameName, listsOf, nameOf, titled } from "../words.js";
import { results, standings } from "./results.js";
import { tally } from "./scoreboard.js";

const GAMES_SHOWN = 7;

/** @param {State} state @param {Series} series */
function seriesBox(state, series) {
  const rows = series.seats.map((seat) =>
    h(
      "div",
      { class: seat === series.winner ? "won" : null },
      h("span", {}, nameOf(state, seat)),
      tally(state, series, seat),
    ),
  );
  const isWorldSeries =
    series.stage === "series" && state.schedule.some(({ stage }) => stage === "World Series");
  const { stage, results } = state.view;
  const isToCome =
    stage && stage !== series.stage && results.every((each) => each.stage !== series.stage);
  const title = isWorldSeries ? "World Series" : titled(series.stage);
  return h(
    "div",
    { class: "series" },
    h("h2", { class: "caption" }, `${title} · best of ${series.length}`),
    isToCome && rows.length > 0 && h("small", {}, `It begins after the ${stage}.`),
    rows.length ? rows : h("div", { class: "quiet" }, "To be decided"),
  );
}

/** @param {State} state @param {Fixture} fixture */
function pairing(state, { seats, in_order }) {
  const names = seats.map((seat) => nameOf(state, seat));
  return names.join(in_order && seats.length === 2 ? " at " : " v ") || "To be decided";
}

/** @param {State} state */
function openSchedule(state) {
  const rows = state.schedule.map((fixture, n) => {
    const own = fixture.seats.some((seat) => state.my_seats.includes(seat));
    const status = { playing: "Now", "if-needed": "If needed" }[String(fixture.status)];
    return [
      gameName(state, n),
      h(own ? "b" : "span", {}, pairing(state, fixture)),
      state.view.results[n]?.runs.join("–") ??
        h("span", { class: status === "Now" ? "won" : "quiet" }, status),
    ];
  });
  const table = dataTable("Schedule", ["Game", "Who plays", "Score"], rows);
  openDialog("Schedule", h("div", { class: "schedule" }, table));
}

/** @param {State} state */
function next(state) {
  const coming = state.schedule.filter(({ status }) => status === "to-come");
  const own = coming.find(({ seats }) => seats.includes(state.seat ?? -1));
  const fixture = own ?? coming[0];
  if (fixture?.seats.length !== 2) return null;
  return `${own && state.players.length > 2 ? "Your next game" : "Next"}: ${pairing(state, fixture)}`;
}

/** @param {State} state */
export function standing(state) {
  const { bracket = [], sides } = state.view;
  const isCrowd = sides.length > 2;
  // Between two, the table of results says all that a series' box would, once it has begun.
  const hasBegun = (/** @type {Series} */ { stage }) =>
    state.view.results.some((each) => each.stage === stage);
  const series = bracket.filter((each) => (isCrowd ? each.seats.length > 0 : !hasBegun(each)));
  const shown = series.length > 1 ? bracket : series;
  return [
    isCrowd && standings(state),
    shown.length > 0 &&
      h(
        "div",
        { class: "bracket" },
        shown.map((each) => seriesBox(state, each)),
      ),
    !isCrowd && results(state, GAMES_SHOWN).at(-1),
    h(
      "div",
      { class: "heading" },
      h("small", {}, next(state)),
      button("Schedule", () => openSchedule(state), { class: "pile" }),
    ),
    state.lists.length > 0 && h("small", { class: "lists" }, `Played with ${listsOf(state)}.`),
  ];
}
