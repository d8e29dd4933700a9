// Choosing a match's mode, expansions and options. All come from the server's catalogue.

/** @import { Catalogue, Option } from "#types" */
import * as api from "../api.js";
import { button, fill, h } from "../dom.js";
import { tile } from "../forms.js";
import { banField } from "../workshop/bans.js";
import { optionField } from "./setup-options.js";

/** @param {string} legend @param {HTMLElement[]} content */
export function group(legend, ...content) {
  return h("fieldset", { class: "panel" }, h("legend", {}, legend), content);
}

/** @param {Catalogue} catalogue */
function chosenIn(catalogue) {
  return catalogue.expansions.filter((each) => each.chosen).map((each) => each.name);
}

/**
 * Make the controls. Call `draw` once, and `drawOthers` is then called after every change.
 * @param {string[]} lists
 * @param {string[]} needed The expansions to start with, besides the server's own choice.
 * @param {() => void} drawOthers
 */
export async function rulesChooser(lists, needed, drawOthers) {
  const expansions = new Set([...chosenIn(await api.catalogue({})), ...needed]);
  let catalogue = await api.catalogue({ expansions: [...expansions], lists });
  let modeName = catalogue.default_mode;
  let latestRequest = 0;
  /** @type {Map<string, Option["default"]>} */
  const changed = new Map();
  /** @type {Map<string, string>} The names of the cards that are banned, by id. */
  const bans = new Map();

  const [modeTiles, expansionTiles] = [h("div", { class: "tiles" }), h("div", { class: "tiles" })];
  const optionFields = h("div", { class: "options" });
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
    fill(modeTiles, modes);
    fill(expansionTiles, sets);
    fill(
      optionFields,
      mode().options.map((option) => {
        const control = optionField(option, changed);
        if (option.name !== "ban") return control;
        return banField(control, bans, { expansions: [...expansions], lists });
      }),
    );
    drawOthers();
  }

  function chosen() {
    const applies = (/** @type {string} */ name) =>
      mode().options.some((each) => each.name === name);
    const options = Object.fromEntries([...changed].filter(([name]) => applies(name)));
    if (bans.size) options.ban = [options.ban ?? "", ...bans.keys()].join(" ").trim();
    return { mode: mode().name, expansions: [...expansions], lists, options };
  }

  const official = catalogue.expansions.filter((each) => each.official).map((each) => each.name);
  const shortcuts = h(
    "div",
    { class: "buttons" },
    button("All expansions", () => include(official, true)),
    button("None", () => include([...expansions], false)),
  );
  return {
    draw,
    include,
    ban: (/** @type {Map<string, string>} */ cards) =>
      cards.forEach((name, id) => bans.set(id, name)),
    mode,
    chosen,
    catalogue: () => catalogue,
    modes: group("Mode", modeTiles),
    expansions: group("Expansions and house rules", shortcuts, expansionTiles),
    options: group("Options", optionFields),
  };
}
