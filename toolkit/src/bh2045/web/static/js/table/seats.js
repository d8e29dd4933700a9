// Who sits where, and handing a seat on.

/** @import { State } from "#types" */
/** @import { Commands } from "./dock.js" */
import { button, h } from "../dom.js";
import { confirmFirst, openDialog } from "../overlays.js";
import { duration } from "../words.js";

/** @param {State["players"][number]} player @param {boolean} mine */
function whoIsThere({ kind, joined, stand_in, invitation }, mine) {
  if (kind !== "person") return "A bot";
  if (stand_in) return `A bot plays for ${mine ? "you" : "them"}`;
  if (!joined) return "Nobody has joined yet";
  return mine ? `You${invitation ? ", until your invitation is taken" : ""}` : "A friend";
}

/** @param {State} state @param {Commands} commands */
export function openSeats(state, commands) {
  /** @type {(label: string, seat: number, to: "bot" | "invitation" | "me") => HTMLElement} */
  const act = (label, seat, to) =>
    button(label, () => {
      dialog.close();
      return commands.handOver(seat, to);
    });
  const rows = state.players.map((player) => {
    const { seat, name, joined, stand_in, invitation } = player;
    const mine = state.held_seats.includes(seat);
    return h(
      "li",
      { "aria-label": name },
      h("div", {}, h("strong", {}, name), h("small", {}, whoIsThere(player, mine))),
      h(
        "div",
        { class: "buttons" },
        (mine || (!joined && invitation)) && !stand_in && act("Hand to a bot", seat, "bot"),
        mine && !invitation && act("Invite a new player", seat, "invitation"),
        mine && (stand_in || invitation) && act(stand_in ? "Take it back" : "Withdraw", seat, "me"),
      ),
    );
  });
  const wait = duration(state.patience);
  const dialog = openDialog(
    "Seats",
    h("ul", { class: "rows" }, rows),
    h(
      "small",
      {},
      `If a player keeps the table waiting for ${wait}, the others can hand their seat to a bot. They can take it back at any time.`,
    ),
    state.unjoined && button("Call off the match", commands.callOff, { class: "plain" }),
  );
}

/** Among more than two, nobody can end the match for the others. @param {State} state */
export const isLeaving = (state) => state.players.length > 2 && !state.problem && !state.unjoined;

/** @param {State} state @param {() => unknown} resign */
export function openResignation(state, resign) {
  if (isLeaving(state))
    confirmFirst(
      "Leave?",
      "A bot takes your seat, and the rest play on. You can come back.",
      "Leave the match",
      resign,
    );
  else
    confirmFirst(
      "Resign?",
      "This gives up the whole match, and cannot be undone.",
      "Resign the match",
      resign,
    );
}
