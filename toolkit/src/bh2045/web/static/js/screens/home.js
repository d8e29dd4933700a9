// The first screen: start a match, or go back to one.

/** @import { Body, Reply, Screen } from "#types" */
import * as api from "../api.js";
import { callAttention } from "../attention.js";
import { button, fill, h } from "../dom.js";
import { filePicker, nameField, oneAtATime } from "../forms.js";
import { confirmFirst } from "../overlays.js";
import { go, matchRoute } from "../routes.js";
import { recall } from "../stored.js";
import { runner } from "../table/tokens.js";
import { counted } from "../words.js";
import { openPrivateLink } from "./device.js";
import { openRecord } from "./records.js";

export { openRecord };

const POLL_MS = 15000;

/** @param {NonNullable<Body<"matches">["seats"]>} others */
async function startWith(others) {
  const state = await api.start({ seats: [{ kind: "me", name: recall("name") }, ...others] });
  go(matchRoute(state.id));
}

/** @param {Reply<"matches">[number]} match */
function standing(match) {
  if (match.problem) return "Cannot go on";
  if (match.status === "opened") return "Record";
  if (match.stand_in) return match.status === "playing" ? "A bot plays for you" : "Left";
  if (match.status === "playing") return match.my_turn ? "Your move" : "Waiting";
  if (match.winners.length === match.names.length) return "Tied";
  if (match.my_seats.length !== 1) return "Finished";
  if (!match.winners.includes(match.my_seats[0])) return "Lost";
  return match.winners.length > 1 ? "Won jointly" : "Won";
}

/** @param {Reply<"matches">[number]} match @param {() => unknown} refresh */
function removal(match, refresh) {
  const remove = () => api.remove(match.id).then(refresh);
  const label = match.unjoined ? "Call off" : "Remove";
  const warning = match.unjoined
    ? "Nobody has joined it. It is deleted, and its invitations stop working."
    : match.status === "playing"
      ? "If friends are in it, a bot takes your seat and they play on. Otherwise it is deleted."
      : "It leaves your list. Its link still works, for whoever has that.";
  const ask = () => confirmFirst(`${label} this match?`, warning, `${label} the match`, remove);
  const attributes = { class: "plain", "aria-label": `${label} ${match.names.join(" v ")}` };
  return button(label, ask, { ...attributes, "data-key": match.id });
}

/** @param {Reply<"matches">[number]} match @param {() => unknown} refresh */
function row(match, refresh) {
  const when = new Date(match.updated * 1000).toLocaleString([], {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const facts = [match.title, `${counted(match.games, "game")} played`, when];
  return h(
    "li",
    {},
    h(
      "a",
      { href: matchRoute(match.id) },
      h("strong", {}, match.names.join(" v ")),
      h("span", { class: match.my_turn ? "badge gold" : "badge" }, standing(match)),
      h("small", {}, match.problem ?? facts.join(" · ")),
    ),
    removal(match, refresh),
  );
}

/** @param {Reply<"matches">} latest @param {number} atOnce How many the server lists.
 * @param {() => unknown} refresh */
function listOf(latest, atOnce, refresh) {
  if (latest.length === 0)
    return [h("p", { class: "quiet" }, "The matches that you start or join appear here.")];
  const rows = (/** @type {typeof latest} */ matches) => matches.map((each) => row(each, refresh));
  const list = h("ul", { class: "matches" }, rows(latest));
  const showOlder = oneAtATime(async () => {
    const older = await api.matches(list.children.length);
    list.append(...rows(older));
    if (older.length < atOnce) more.remove();
  });
  const more = button("Older matches", showOlder);
  return [list, latest.length === atOnce && more];
}

/** @type {Screen} */
export async function homeScreen(_, signal) {
  const { limits } = await api.catalogue({ expansions: [] });
  const list = h("div", { class: "stack" });
  let shown = "";
  async function refresh(isForced = true) {
    const matches = await api.matches(0);
    if (signal.aborted || (!isForced && JSON.stringify(matches) === shown)) return;
    shown = JSON.stringify(matches);
    fill(list, listOf(matches, limits.matches_listed, refresh));
    const due = matches.filter((match) => match.my_turn).length;
    const news = due ? `Your move in ${due} ${due > 1 ? "matches" : "match"}` : "";
    callAttention(news, isForced ? undefined : "Open your list of matches to play.");
  }
  await refresh();
  // The next poll makes up for one that fails.
  const poll = () => (signal.aborted ? clearInterval(timer) : refresh(false).catch(() => {}));
  const timer = setInterval(poll, POLL_MS);
  const start = oneAtATime(startWith);
  const pitch = h(
    "div",
    { class: "stack" },
    h("h1", {}, "Play ball!"),
    h(
      "p",
      { class: "lead" },
      "An unofficial table for the card game Baseball Highlights: 2045. ",
      "It teaches you as you play, and needs no account.",
    ),
    nameField(),
    h(
      "div",
      { class: "buttons" },
      button("Play a bot", () => start([]), { class: "primary" }),
      button("Play a friend", () => start([{ kind: "friend" }])),
      h("a", { class: "button", href: "#/new" }, "Set up a match"),
    ),
  );
  const runners = [runner("slow", 1), runner("average", 2), runner("fast", 3)];
  return h(
    "div",
    { class: "page" },
    h(
      "div",
      { class: "hero" },
      pitch,
      h("div", { class: "diamond", "aria-hidden": true }, runners),
    ),
    h(
      "section",
      { class: "panel" },
      h(
        "div",
        { class: "heading" },
        h("h2", {}, "Your matches"),
        h(
          "div",
          { class: "buttons" },
          button("Private link", openPrivateLink),
          filePicker("Open a record", openRecord),
        ),
      ),
      list,
    ),
  );
}
