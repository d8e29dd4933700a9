// Setting up a match with real cards.

import { Refusal } from "../api.js";
import { fill, h } from "../dom.js";
import { field, form, oneAtATime, select } from "../forms.js";
import { go } from "../routes.js";
import { group, rulesChooser } from "../screens/setup-rules.js";
import { follow, keptMatch } from "./match.js";

export async function companionSetup() {
  /** @type {string[]} */
  const teams = [];
  let hand = "0";
  const seatFields = h("div", { class: "options" });
  const problem = h("p", { class: "problem", role: "alert" });
  const rules = await rulesChooser([], [], drawSeats);

  function drawSeats() {
    const { seats, name } = rules.mode();
    const starters = rules.catalogue().teams;
    const roles = Array.from({ length: seats }, (_, seat) =>
      name === "exhibition" ? ["Visitor", "Home"][seat] : `Player ${seat + 1}`,
    );
    if (Number(hand) >= seats) hand = "0";
    /** @type {[string, string][]} */
    const hands = roles.map((role, seat) => [String(seat), role]);
    const pickers = roles.map((role, seat) => {
      if (!starters.includes(teams[seat])) teams[seat] = starters[seat % starters.length];
      const pick = (/** @type {string} */ team) => (teams[seat] = team);
      return field(
        role,
        select(
          starters.map((team) => [team, team]),
          teams[seat],
          pick,
        ),
      );
    });
    const whose = select([...hands, ["", "Nobody's"]], hand, (value) => (hand = value));
    const help = "With nobody's, this device is the umpire and all may look at it.";
    fill(seatFields, pickers, field("Whose hand do you enter?", whose, help));
  }

  const start = oneAtATime(async () => {
    const seat = hand ? Number(hand) : null;
    try {
      await follow({ ...rules.chosen(), teams: teams.slice(0, rules.mode().seats), seat });
      go("#/cards/match");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(problem, error.message);
    }
  });

  rules.draw();
  return h(
    "div",
    { class: "page" },
    h("h1", {}, "Play with real cards"),
    h(
      "p",
      { class: "lead" },
      "Say what you see at your table. This page keeps the score, runs the bases and gives hints.",
    ),
    keptMatch() &&
      h("p", {}, "A new match takes the place of ", h("a", { href: "#/cards" }, "your last"), "."),
    form(
      start,
      rules.modes,
      group("Teams", seatFields),
      rules.expansions,
      rules.options,
      h("div", { class: "starter" }, problem, h("button", { class: "primary" }, "Start the match")),
    ),
  );
}
