// Starting a match with some of your lists.

/** @import { Body, Kept } from "#types" */
import * as api from "../api.js";
import { button, h } from "../dom.js";
import { oneAtATime } from "../forms.js";
import { go, matchRoute, setupRoute } from "../routes.js";
import { recall } from "../stored.js";
import { listed } from "../words.js";
import { savedBans } from "./bans.js";

/**
 * Add the lists whose cards these correct.
 * @param {Kept[]} chosen @param {Kept[]} all
 */
export function withNeeds(chosen, all) {
  return all.filter(({ id }) => chosen.some((each) => each.id === id || each.needs.includes(id)));
}

const needsOf = (/** @type {Kept[]} */ lists) => [
  ...new Set(lists.flatMap((list) => list.expansions)),
];

/** @param {Kept[]} lists @param {Body<"matches">} more @param {string} [team] */
async function start(lists, more, team) {
  const usual = (await api.catalogue({})).expansions.filter((each) => each.chosen);
  const state = await api.start({
    expansions: [...new Set([...usual.map((each) => each.name), ...needsOf(lists)])],
    lists: lists.map((list) => list.list_id),
    seats: [{ kind: "me", name: recall("name"), team }],
    ...more,
  });
  go(matchRoute(state.id));
}

/**
 * The server's house rules stay out, since one might deal otherwise.
 * @type {(lists: Kept[], card: string) => Promise<void>}
 */
export const tryCard = oneAtATime((lists, card) =>
  start(lists, { mode: "exhibition", trying: card, expansions: needsOf(lists) }),
);

/**
 * A starter team among the lists is the one that you play.
 * @param {Kept[]} lists
 */
export function playButtons(lists) {
  const ban = [...savedBans().keys()];
  const [team] = lists.flatMap((list) => list.teams);
  const play = oneAtATime(() => start(lists, { options: ban.length ? { ban } : {} }, team));
  const href = setupRoute(
    lists.map((list) => list.list_id),
    listed(lists.map((list) => list.title)),
    needsOf(lists),
  );
  return h(
    "div",
    { class: "buttons" },
    button(team ? `Play a bot as ${team}` : "Play a bot", play),
    h("a", { class: "button", href }, "Set up a match"),
  );
}
