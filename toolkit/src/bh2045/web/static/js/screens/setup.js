// Setting up a match in full.

/** @import { Screen, Seat } from "#types" */
import * as api from "../api.js";
import { fill, h } from "../dom.js";
import { field, form, oneAtATime, select } from "../forms.js";
import { go, matchRoute } from "../routes.js";
import { recall } from "../stored.js";
import { duration } from "../words.js";
import { savedBans } from "../workshop/bans.js";
import { group, rulesChooser } from "./setup-rules.js";
import { seatRow } from "./setup-seats.js";

const CLOCKS = [60, 120, 300, 900, 3600, 8 * 3600, 86400, 3 * 86400, 7 * 86400, 14 * 86400];

/** @type {Screen} */
export async function setupScreen([listIds, listNames, ...needed]) {
  /** @type {Seat[]} */
  const seats = [{ kind: "me", name: recall("name") }];
  const seatRows = h("div", { class: "stack" });
  const problem = h("p", { class: "problem", role: "alert" });
  const rules = await rulesChooser(listIds ? listIds.split(",") : [], needed, drawSeats);
  /** @type {[string, string][]} */
  const times = CLOCKS.map((seconds) => [String(seconds), duration(seconds)]);
  const clock = select([["", "No limit"], ...times], "", () => {});
  if (listIds !== undefined) rules.ban(savedBans());

  function drawSeats() {
    const [catalogue, count] = [rules.catalogue(), rules.mode().seats];
    const include = (/** @type {string[]} */ names) => rules.include(names, true);
    while (seats.length < count) seats.push({ kind: "bot", bot: catalogue.default_bot });
    fill(
      seatRows,
      seats.slice(0, count).map((seat, n) => seatRow(seat, n, catalogue, rules.draw, include)),
    );
  }

  const start = oneAtATime(async () => {
    try {
      const state = await api.start({
        ...rules.chosen(),
        clock: Number(clock.value) || null,
        seats: seats.slice(0, rules.mode().seats),
      });
      go(matchRoute(state.id));
    } catch (error) {
      if (!(error instanceof api.Refusal)) throw error;
      // The engine calls an option by its name, and the form by its title.
      const titles = new Map(rules.mode().options.map(({ name, title }) => [name, title]));
      const titled = (/** @type {string} */ word) => titles.get(word.replaceAll("'", "")) ?? word;
      fill(problem, error.message.replaceAll(/'[\w.]+'|\w+_\w+/g, titled));
    }
  });

  rules.draw();
  return h(
    "div",
    { class: "page" },
    h("h1", {}, "Set up a match"),
    listIds && h("p", { class: "lead" }, `It is played with ${listNames}.`),
    form(
      start,
      rules.modes,
      group(
        "Seats",
        seatRows,
        field("Time for each move", clock, "When it runs out, a bot makes that move."),
      ),
      rules.expansions,
      rules.options,
      h("div", { class: "starter" }, problem, h("button", { class: "primary" }, "Start the match")),
    ),
  );
}
