// The scoreboard, and the series or bracket beside it.

/** @import { Series, State } from "#types" */
import { dataTable, h, unseen } from "../dom.js";
import { counted, nameOf, titled } from "../words.js";

const GAMES_SHOWN = 7;

/** @param {Series} series @param {number} seat */
function lamps(series, seat) {
  const wins = series.wins[series.seats.indexOf(seat)];
  const label = `${wins} of ${counted(series.wins_needed, "win")} needed`;
  const each = Array.from({ length: series.wins_needed }, (_, n) =>
    h("i", { class: n < wins ? "lit" : null }),
  );
  return h("span", { class: "lamps", role: "img", "aria-label": label, title: label }, each);
}

/** @param {State} state @param {number} seat */
function team(state, seat) {
  const { view } = state;
  const side = view.sides[seat];
  const isFaced = state.seat !== null && view.sides[state.seat].opponent === seat;
  const role =
    view.home === null ? isFaced && "Your opponent" : seat === view.home ? "Home" : "Visitor";
  const { name, kind } = state.players[seat];
  const player = state.my_seats.includes(seat) ? "You" : kind !== "person" && "Bot";
  const facts = [player, role, side.name !== name && side.name].filter(Boolean);
  const series = !view.stage || view.stage === view.series?.stage ? view.series : null;
  const revenue = state.buying && `$${side.revenue} to spend`;
  return h(
    "div",
    { class: view.to_act.includes(seat) ? "team acting" : "team" },
    h(
      "div",
      { class: "who" },
      h("strong", {}, name),
      facts.length > 0 && h("small", {}, facts.join(" · ")),
      revenue
        ? h("span", { class: "badge gold" }, revenue)
        : series?.seats.includes(seat) && lamps(series, seat),
    ),
    h("span", { class: "runs" }, side.runs, unseen(side.runs === 1 ? " run" : " runs")),
  );
}

/** @param {State} state @returns {[string, string]} */
function occasion({ view, buying, title }) {
  if (view.winner !== null) return ["Final", title];
  if (buying) return ["Buy Round", view.stage ? "After the game" : "Opening"];
  if (!view.stage) return ["Warm-up", `Game ${view.game_number} is next`];
  const series = view.series?.stage === view.stage ? view.series : null;
  const game = series
    ? `Game ${series.game_number} of ${series.length}`
    : `Game ${view.game_number}`;
  const stage = [...new Set([title, titled(view.stage)])].join(" · ");
  return [game, view.extra_inning ? `Extra inning ${view.extra_inning}` : stage];
}

/** @param {State} state @param {number[]} seats */
export function scoreboard(state, seats) {
  const [title, detail] = occasion(state);
  return [
    h("div", { class: "occasion" }, h("strong", {}, title), h("small", {}, detail)),
    ...seats.map((seat) => team(state, seat)),
  ];
}

/** @param {State} state @param {Series} series */
function seriesBox(state, series) {
  const rows = series.seats.map((seat) =>
    h(
      "div",
      { class: seat === series.winner ? "won" : null },
      h("span", {}, nameOf(state, seat)),
      lamps(series, seat),
    ),
  );
  const { stage } = state.view;
  const isToCome = stage && stage !== series.stage && !series.wins.some(Boolean);
  return h(
    "div",
    { class: "series" },
    h("h2", { class: "caption" }, `${titled(series.stage)} · best of ${series.length}`),
    isToCome && rows.length > 0 && h("small", {}, `It begins after the ${stage}.`),
    rows.length ? rows : h("div", { class: "quiet" }, "To be decided"),
  );
}

/**
 * The runs in the latest games, with the seats in the order of their standing.
 * @param {State} state
 */
export function results(state, most = Infinity) {
  const { results: all, standings, sides } = state.view;
  const games = all.slice(-most);
  const hasWinners = all.some((game) => game.winner !== null);
  const seats = new Set([...standings.flat(), ...sides.map((side) => side.seat)]);
  const rows = [...seats].map((seat) => [
    nameOf(state, seat),
    ...games.map((game) => {
      const runs = game.runs[game.seats.indexOf(seat)];
      return game.winner === seat ? h("b", { class: "won" }, runs, unseen(", won")) : runs;
    }),
    ...(hasWinners ? [h("b", {}, all.filter((game) => game.winner === seat).length)] : []),
  ]);
  const numbers = all.map((_, n) => n + 1).slice(-most);
  return dataTable(
    "Runs in each game",
    ["Game", ...numbers, ...(hasWinners ? ["Wins"] : [])],
    rows,
  );
}

/** @param {State} state */
export function standing(state) {
  const { bracket = [], pairings = [], sides } = state.view;
  const next = pairings[0]?.seats.map((seat) => nameOf(state, seat)) ?? [];
  return [
    bracket.length > 0 &&
      h(
        "div",
        { class: "bracket" },
        bracket.map((series) => seriesBox(state, series)),
      ),
    state.view.results.length > 0 && results(state, GAMES_SHOWN),
    next.length > 0 && next.length < sides.length && h("small", {}, `Next: ${next.join(" v ")}`),
  ];
}

/** @param {State} state @param {number} winner */
export function pennant(state, winner) {
  const trophy = h("img", { src: "static/art/trophy.svg", alt: "" });
  return h(
    "div",
    { class: "pennant" },
    trophy,
    h("p", {}, h("span", { class: "caption" }, "Winner"), nameOf(state, winner)),
  );
}
