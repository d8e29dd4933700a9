// The scoreboard, and the winner's pennant.

/** @import { Series, State } from "#types" */
import { h, unseen } from "../dom.js";
import { counted, gameName, listed, nameOf } from "../words.js";

/**
 * A seat's score in a series: a lamp for each win, or in words where lamps cannot show it.
 * @param {State} state @param {Series} series @param {number} seat
 */
export function tally({ view }, series, seat) {
  const wins = series.wins[series.seats.indexOf(seat)];
  const hasPoints = view.results.some(
    ({ stage, seats }, n) =>
      stage === series.stage &&
      seats.every((each) => series.seats.includes(each)) &&
      view.worths?.[n].points.length,
  );
  if (hasPoints || wins < 0 || wins > series.wins_needed)
    return h("span", { class: "badge" }, counted(wins, hasPoints ? "point" : "win"));
  const label = `${counted(wins, "win")} in a best of ${series.length}`;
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
  const { name, kind, stand_in } = state.players[seat];
  const mine = state.my_seats.includes(seat);
  const player = stand_in ? "Bot stands in" : mine ? "You" : kind !== "person" && "Bot";
  const facts = [player, role].filter(Boolean).join(" · ");
  const isNamed = ![side.name, `#${seat + 1} ${side.name}`].includes(name);
  const club = isNamed && h("span", { class: "club" }, facts && " · ", side.name);
  const series = !view.stage || view.stage === view.series?.stage ? view.series : null;
  const revenue = state.buying && `$${side.revenue} to spend`;
  return h(
    "div",
    { class: view.to_act.includes(seat) ? "team acting" : "team" },
    h(
      "div",
      { class: "who" },
      h("strong", {}, name),
      (facts || club) && h("small", {}, facts, club),
      revenue
        ? h("span", { class: "badge gold" }, revenue)
        : series?.seats.includes(seat) && tally(state, series, seat),
    ),
    h("span", { class: "runs" }, side.runs, unseen(side.runs === 1 ? " run" : " runs")),
  );
}

/** @param {State} state @returns {[string, string]} */
function occasion(state) {
  const { view, buying, title } = state;
  if (view.winners?.length) return ["Final", title];
  if (buying) return ["Buy Round", view.stage ? "After the game" : "Opening"];
  if (!view.stage) {
    const played = view.results.length;
    return played
      ? ["Interval", `After ${gameName(state, played - 1)}`]
      : ["Warm-up", "Game 1 is next"];
  }
  const series = view.series?.stage === view.stage ? view.series : null;
  const { stage, number } = state.schedule[(view.game_number ?? 1) - 1] ?? {};
  const isExtra = series && series.game_number > series.length;
  const game = `Game ${number ?? view.game_number}${series && !isExtra ? ` of ${series.length}` : ""}`;
  const detail = [...new Set([title, isExtra ? "Tiebreak" : stage])].join(" · ");
  return [game, view.extra_inning ? `Extra inning ${view.extra_inning}` : detail];
}

/** @param {State} state @param {number[]} seats */
export function scoreboard(state, seats) {
  const [title, detail] = occasion(state);
  return [
    h("div", { class: "occasion" }, h("strong", {}, title), h("small", {}, detail)),
    ...seats.map((seat) => team(state, seat)),
  ];
}

/** @param {State} state */
export function pennant(state) {
  const { winners = [], sides } = state.view;
  const title =
    winners.length === sides.length ? "Tied" : winners.length > 1 ? "Winners" : "Winner";
  const names = listed(winners.map((seat) => nameOf(state, seat)));
  const trophy = h("img", { src: "static/art/trophy.svg", alt: "" });
  return h(
    "div",
    { class: "pennant" },
    trophy,
    h("p", {}, h("span", { class: "caption" }, title), names),
  );
}
