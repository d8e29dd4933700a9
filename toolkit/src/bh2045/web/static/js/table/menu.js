// What stands beside the play: the rules, links to share, seats and settings.

/** @import { Reference, State } from "#types" */
/** @import { Commands } from "./dock.js" */
import { button, glossary, h } from "../dom.js";
import { openDialog } from "../overlays.js";
import { openBoxScore } from "../review/box-score.js";
import { isShared } from "./curtain.js";
import { openLinks } from "./links.js";
import { isLeaving, openResignation, openSeats } from "./seats.js";
import { openSettings } from "./settings.js";
import { runnerToken } from "./tokens.js";

/** @param {State} state @param {Reference} reference */
function openRules({ tip }, reference) {
  const speeds = /** @type {const} */ (["slow", "average", "fast"]);
  openDialog(
    "How to play",
    glossary([...(tip ? [{ title: "This decision", text: tip }] : []), ...reference.how_to_play]),
    h(
      "p",
      { class: "legend" },
      speeds.map((speed) => h("span", {}, runnerToken(speed), speed)),
    ),
    h("p", {}, "A card's gold coin is the revenue that it earns. Its dark flag is what it costs."),
    h("p", {}, "Tap a line of the play-by-play to see the card and the rule behind it."),
    h(
      "p",
      {},
      "With a keyboard, the arrow keys go from piece to piece, Enter picks one and then makes the move, and Escape goes back.",
    ),
    h("details", {}, h("summary", {}, "More rules"), glossary(reference.topics)),
    h("details", {}, h("summary", {}, "Actions"), glossary(reference.keywords)),
  );
}

/**
 * @param {State} state
 * @param {Reference} reference
 * @param {Commands & { resign(): unknown, hide(): unknown }} commands
 */
export function menu(state, reference, commands) {
  const isLive = state.status === "playing";
  const own = state.players[state.seat ?? -1];
  const hasSay = state.held_seats.length > 0 || state.players.some(({ invitation }) => invitation);
  return [
    button("Rules", () => openRules(state, reference)),
    button("Box score", () => openBoxScore(state)),
    button("Share", () => openLinks(state)),
    isLive && hasSay && button("Seats", () => openSeats(state, commands)),
    button("Settings", () => openSettings(commands.redraw)),
    isShared(state) && button("Hide", commands.hide, { "aria-label": "Hide my cards" }),
    isLive &&
      own &&
      !(own.stand_in && isLeaving(state)) &&
      button(isLeaving(state) ? "Leave" : "Resign", () => openResignation(state, commands.resign)),
  ];
}
