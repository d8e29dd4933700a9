// Where a friend's invitation leads.

/** @import { Screen, State } from "#types" */
import * as api from "../api.js";
import { h } from "../dom.js";
import { form, nameField, oneAtATime } from "../forms.js";
import { matchRoute } from "../routes.js";
import { recall } from "../stored.js";
import { duration, listed, listsOf, nameOf } from "../words.js";

/** @param {State} state @param {string} invitation @param {number} seat @param {boolean} takesOver */
function offer(state, invitation, seat, takesOver) {
  const rivals = state.players.filter((each) => each.joined && each.seat !== seat);
  const against = rivals.length ? ` against ${listed(rivals.map(({ name }) => name))}` : "";
  const facts = [
    `The mode is ${state.title}.`,
    state.lists.length > 0 && `It is played with ${listsOf(state)}.`,
    state.clock && `You have ${duration(state.clock)} for each move.`,
    takesOver && `You take over from ${nameOf(state, seat)}, who has seen this seat's cards.`,
    "Tips teach you as you play, and you need no account.",
  ];
  const join = oneAtATime(async () => {
    await api.join(state.id, { invitation, name: recall("name") });
    location.replace(matchRoute(state.id));
  });
  return [
    h("p", { class: "lead" }, `Play the card game Baseball Highlights: 2045${against}.`),
    h("p", {}, facts.filter(Boolean).join(" ")),
    form(join, nameField(), h("button", { class: "primary" }, "Take your seat")),
  ];
}

/** @param {State} state @param {string} reason */
function obstacle(state, reason) {
  return [
    h("p", { class: "lead" }, reason),
    h("a", { class: "button", href: matchRoute(state.id) }, "Go to the table"),
    h("a", { class: "button plain", href: "#/" }, "Back to your matches"),
  ];
}

/** @param {State} state @param {string} invitation */
async function answer(state, invitation) {
  if (state.my_seats.length)
    return obstacle(state, "This browser already has a seat in the match.");
  try {
    const { seat, takes_over } = await api.invitation(state.id, invitation);
    return offer(state, invitation, seat, takes_over);
  } catch (error) {
    if (!(error instanceof api.Refusal)) throw error;
    return obstacle(state, error.message);
  }
}

/** @type {Screen} */
export async function joinScreen([id, rest = ""]) {
  // A message may have glued its full stop, or more, to the link.
  const invitation = rest.match(/^[0-9a-f]{32}/i)?.[0].toLowerCase() ?? "";
  return h(
    "div",
    { class: "page narrow" },
    h("div", { class: "diamond", "aria-hidden": true }),
    h("h1", {}, "You are invited"),
    await answer(await api.state(id || "-"), invitation),
  );
}
