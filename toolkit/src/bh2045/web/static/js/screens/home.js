// The first screen: start a match, or go back to one.

/** @import { Body, Reply, Screen } from "#types" */
import * as api from "../api.js";
import { button, h } from "../dom.js";
import { filePicker, nameField, oneAtATime } from "../forms.js";
import { go, matchRoute, reviewRoute } from "../routes.js";
import { recall } from "../stored.js";
import { runner } from "../table/tokens.js";
import { counted } from "../words.js";

/** @param {NonNullable<Body<"matches">["seats"]>} others */
async function startWith(others) {
  const state = await api.start({ seats: [{ kind: "me", name: recall("name") }, ...others] });
  go(matchRoute(state.id));
}

/** @param {File} file @param {string[]} lists The ids of the card lists that it needs. */
export async function openRecord(file, lists = []) {
  go(reviewRoute((await api.openRecord(file, lists)).id));
}

/** @param {Reply<"matches">[number]} match */
function standing(match) {
  if (match.problem) return "Cannot go on";
  if (match.status === "opened") return "Record";
  if (match.status === "playing") return match.my_turn ? "Your move" : "Waiting";
  if (match.winners.length === match.names.length) return "Tied";
  if (match.my_seats.length !== 1) return "Finished";
  if (!match.winners.includes(match.my_seats[0])) return "Lost";
  return match.winners.length > 1 ? "Won jointly" : "Won";
}

/** @param {Reply<"matches">[number]} match */
function row(match) {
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
  );
}

/** @param {Reply<"matches">} latest @param {number} atOnce How many the server lists. */
function listOf(latest, atOnce) {
  const list = h("ul", { class: "matches" }, latest.map(row));
  const showOlder = oneAtATime(async () => {
    const older = await api.matches(list.children.length);
    list.append(...older.map(row));
    if (older.length < atOnce) more.remove();
  });
  const more = button("Older matches", showOlder);
  return [list, latest.length === atOnce && more];
}

/** @type {Screen} */
export async function homeScreen() {
  const [matches, { limits }] = await Promise.all([
    api.matches(0),
    api.catalogue({ expansions: [] }),
  ]);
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
        filePicker("Open a record", openRecord),
      ),
      matches.length
        ? listOf(matches, limits.matches_listed)
        : h(
            "p",
            { class: "quiet" },
            "The matches that you start or join in this browser appear here.",
          ),
    ),
  );
}
