// The score, the diamonds and the play-by-play of a match with real cards.

/** @import { Side } from "#types" */
/** @import { Following } from "./match.js" */
import { dataTable, h, unseen } from "../dom.js";
import { runner, threatToken } from "../table/tokens.js";
import { counted, listed, titled } from "../words.js";

/** @param {string} text */
export const withoutIds = (text) => text.replaceAll(/ \([\w.-]+-[\w.-]+\)/g, "");

/** @param {Following} following @param {Side} side */
function sidePanel({ names, view }, side) {
  const role = view.home === null ? "" : side.seat === view.home ? "Home" : "Visitor";
  const runners = side.bases.flatMap((speed, n) => (speed ? [runner(speed, n + 1)] : []));
  const bases = side.bases.flatMap((speed, n) => (speed ? [`${speed} on base ${n + 1}`] : []));
  const speed = side.threat_speed;
  const threats = speed ? side.threats.map((hit) => threatToken(speed, hit)) : [];
  return h(
    "section",
    { class: "real-side", "aria-label": names[side.seat] },
    h("h2", {}, names[side.seat], " ", h("small", {}, role)),
    view.stage && h("p", { class: "real-runs" }, side.runs, unseen(" runs")),
    view.stage && h("div", { class: "diamond" }, runners, unseen(listed(bases) || "Bases empty")),
    h(
      "p",
      { class: "real-threats" },
      threats,
      threats.length > 0 && unseen(`Threatens ${listed(side.threats)}`),
      side.revenue > 0 && `$${side.revenue} to spend`,
    ),
  );
}

/** @param {Following} following */
export function heading({ names, view }) {
  if (view.winners?.length) return `${listed(view.winners.map((seat) => names[seat]))} won`;
  if (!view.stage && view.seats.length) return "Opening Buy Round";
  if (!view.stage) return view.results.length ? "Before the next game" : "Setting up";
  const inning = view.extra_inning ? `, extra inning ${view.extra_inning}` : "";
  if (view.mode === "exhibition") return `Exhibition${inning}`;
  const series = view.series?.stage === view.stage ? view.series : null;
  const score = series
    ? ` · ${series.seats.map((s, n) => `${names[s]} ${series.wins[n]}`).join(", ")}`
    : "";
  return `${titled(view.stage)}, game ${series?.game_number ?? view.game_number}${inning}${score}`;
}

/** @param {Following} following */
export function sides(following) {
  const { view } = following;
  return h(
    "div",
    { class: "real-sides" },
    view.seats.map((seat) => sidePanel(following, view.sides[seat])),
  );
}

/** @param {Following["log"]} log */
export function lines(log) {
  return log.map(({ text, rule }) =>
    h("p", {}, withoutIds(text), rule && h("small", {}, ` Rule ${rule}`)),
  );
}

/** @param {Following} following */
export function details({ names, view }) {
  const rows = view.results.map((result, number) => [
    `${titled(result.stage)}, game ${number + 1}`,
    ...names.map((_, seat) => result.runs[result.seats.indexOf(seat)] ?? ""),
  ]);
  const notes = view.notes.map(({ seat, text }) =>
    h("p", { class: "quiet" }, seat !== null && `${names[seat]}: `, withoutIds(text)),
  );
  return [
    rows.length > 0 && dataTable(counted(rows.length, "result"), ["Game", ...names], rows),
    ...notes,
  ];
}
