// Where a friend's invitation leads.

/** @import { Screen } from "#types" */
import * as api from "../api.js";
import { h } from "../dom.js";
import { form, nameField, oneAtATime } from "../forms.js";
import { matchRoute } from "../routes.js";
import { recall } from "../stored.js";
import { listed } from "../words.js";

/** @type {Screen} */
export async function joinScreen([id, invitation]) {
  const state = await api.state(id);
  const present = state.players.filter((player) => player.joined).map((player) => player.name);
  const isFull = present.length === state.players.length;
  const isSeated = state.my_seats.length > 0;
  const join = oneAtATime(async () => {
    await api.join(id, { invitation, name: recall("name") });
    location.replace(matchRoute(id));
  });
  const against = present.length ? ` against ${listed(present)}` : "";
  const canJoin = !isFull && !isSeated;
  const obstacle = isSeated
    ? "This browser already has a seat in the match."
    : "This invitation has been used, but you can watch.";
  return h(
    "div",
    { class: "page narrow" },
    h("div", { class: "diamond", "aria-hidden": true }),
    h("h1", {}, "You are invited"),
    h("p", { class: "lead" }, `Play the card game Baseball Highlights: 2045${against}.`),
    h("p", {}, `The mode is ${state.title}. Tips teach you as you play, and you need no account.`),
    canJoin
      ? form(join, nameField(), h("button", { class: "primary" }, "Take your seat"))
      : [
          h("p", {}, obstacle),
          h("a", { class: "button", href: matchRoute(id) }, "Go to the table"),
        ],
  );
}
