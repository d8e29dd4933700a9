/** @import { Catalogue, Seat } from "#types" */
import { h } from "../dom.js";
import { field, select } from "../forms.js";
import { teamField } from "./setup-team.js";

/**
 * The controls for one seat, which change it in place.
 * @param {Seat} seat @param {number} number @param {Catalogue} catalogue @param {() => void} redraw
 * @param {(expansions: string[]) => Promise<void>} include
 */
export function seatRow(seat, number, catalogue, redraw, include) {
  /** @type {[string, string][]} */
  const players = catalogue.bots.map((bot) => [`bot:${bot.name}`, `Bot: ${bot.title}`]);
  players.unshift(["me", "You, on this device"], ["friend", "A friend, by link"]);
  /** @param {string} value */
  function setPlayer(value) {
    seat.kind = value === "me" || value === "friend" ? value : "bot";
    seat.bot = seat.kind === "bot" ? value.replace("bot:", "") : undefined;
    seat.name = undefined;
    redraw();
  }
  const current = seat.kind === "bot" ? `bot:${seat.bot}` : seat.kind;
  const player = select(players, current, setPlayer, { "data-key": `player ${number}` });

  const name = h("input", {
    value: seat.name,
    placeholder: "Optional",
    maxlength: catalogue.limits.name_length,
    "data-key": `name ${number}`,
    oninput: () => (seat.name = name.value.trim()),
  });
  return h(
    "div",
    { class: "options", role: "group", "aria-label": `Seat ${number + 1}` },
    field(
      `Player ${number + 1}`,
      player,
      catalogue.bots.find((bot) => bot.name === seat.bot)?.help,
    ),
    field("Name", name),
    teamField(seat, number, catalogue, include),
  );
}
