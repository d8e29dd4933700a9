// Setting up a match in full. All that can be chosen comes from the server's catalogue.

/** @import { Catalogue, Option, Screen, Seat } from "#types" */
import * as api from "../api.js";
import { button, fill, h } from "../dom.js";
import { form, oneAtATime, tile } from "../forms.js";
import { go, matchRoute } from "../routes.js";
import { recall } from "../stored.js";
import { optionField } from "./setup-options.js";
import { seatRow } from "./setup-seats.js";

/** @param {string} legend @param {HTMLElement[]} content */
function group(legend, ...content) {
  return h("fieldset", { class: "panel" }, h("legend", {}, legend), content);
}

/** @param {Catalogue} catalogue */
function chosenIn(catalogue) {
  return catalogue.expansions.filter((each) => each.chosen).map((each) => each.name);
}

/** @type {Screen} */
export async function setupScreen([listIds, listNames, ...needed]) {
  const lists = listIds ? listIds.split(",") : [];
  const expansions = new Set([...chosenIn(await api.catalogue({})), ...needed]);
  let catalogue = await api.catalogue({ expansions: [...expansions], lists });
  let modeName = catalogue.default_mode;
  let latestRequest = 0;
  /** @type {Map<string, Option["default"]>} */
  const changed = new Map();
  /** @type {Seat[]} */
  const seats = [{ kind: "me", name: recall("name") }];
  const [modeTiles, expansionTiles] = [h("div", { class: "tiles" }), h("div", { class: "tiles" })];
  const [seatRows, optionFields] = [h("div", { class: "stack" }), h("div", { class: "options" })];
  const problem = h("p", { class: "problem", role: "alert" });

  const mode = () => catalogue.modes.find(({ name }) => name === modeName) ?? catalogue.modes[0];

  /** @param {string[]} names @param {boolean} isWanted */
  async function include(names, isWanted) {
    for (const name of names) expansions[isWanted ? "add" : "delete"](name);
    const request = ++latestRequest;
    const reply = await api.catalogue({ expansions: [...expansions], lists });
    if (request !== latestRequest) return;
    catalogue = reply;
    draw();
  }

  function draw() {
    const modes = catalogue.modes.map(({ name, title, help }) => {
      const onchange = () => {
        modeName = name;
        draw();
      };
      return tile(title, help, {
        type: "radio",
        name: "mode",
        checked: name === mode().name,
        onchange,
      });
    });
    const sets = catalogue.expansions.map(({ name, title, help }) => {
      const onchange = () => include([name], !expansions.has(name));
      return tile(title, help, { checked: expansions.has(name), onchange });
    });
    while (seats.length < mode().seats) seats.push({ kind: "bot", bot: catalogue.default_bot });
    fill(modeTiles, modes);
    fill(expansionTiles, sets);
    fill(
      seatRows,
      seats
        .slice(0, mode().seats)
        .map((seat, n) => seatRow(seat, n, catalogue, draw, (names) => include(names, true))),
    );
    fill(
      optionFields,
      mode().options.map((option) => optionField(option, changed)),
    );
  }

  const start = oneAtATime(async () => {
    const applies = (/** @type {string} */ name) =>
      mode().options.some((each) => each.name === name);
    try {
      const state = await api.start({
        mode: mode().name,
        expansions: [...expansions],
        lists,
        options: Object.fromEntries([...changed].filter(([name]) => applies(name))),
        seats: seats.slice(0, mode().seats),
      });
      go(matchRoute(state.id));
    } catch (error) {
      if (!(error instanceof api.Refusal)) throw error;
      fill(problem, error.message);
    }
  });

  const official = catalogue.expansions.filter((each) => each.official).map((each) => each.name);
  const shortcuts = h(
    "div",
    { class: "buttons" },
    button("All expansions", () => include(official, true)),
    button("None", () => include([...expansions], false)),
  );
  draw();
  return h(
    "div",
    { class: "page" },
    h("h1", {}, "Set up a match"),
    listIds && h("p", { class: "lead" }, `It is played with ${listNames}.`),
    form(
      start,
      group("Mode", modeTiles),
      group("Seats", seatRows),
      group("Expansions and house rules", shortcuts, expansionTiles),
      group("Options", optionFields),
      h("div", { class: "starter" }, problem, h("button", { class: "primary" }, "Start the match")),
    ),
  );
}
