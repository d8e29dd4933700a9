// The form for one card. It changes a row of a list in place.

/** @import { Card, Catalogue, Row } from "#types" */
import { button, fill, h } from "../dom.js";
import { field, select, tile } from "../forms.js";
import { titled } from "../words.js";
import { actionFields, actionsText } from "./actions.js";

const MOST_HITS = 12;

/** @param {Card} card @returns {Row} */
export function rowOf({ id, name, team, type, cost, revenue, speed, pinch_hit, hits, actions }) {
  return {
    ...{ id, name, team, type, speed },
    cost: String(cost ?? ""),
    revenue: String(revenue),
    pinch_hit: pinch_hit ? "yes" : "no",
    hits: hits.join(" "),
    action: actionsText(actions),
  };
}

/** @param {Row} row @param {() => unknown} changed */
function hitFields(row, changed) {
  const hits = row.hits.split(" ").filter(Boolean);
  const element = h("div", { class: "stack hits", role: "group", "aria-label": "Hits" });
  /** @param {() => unknown} edit */
  function apply(edit) {
    edit();
    row.hits = hits.join(" ");
    changed();
    draw();
  }
  function draw() {
    const boxes = hits.map((hit, n) =>
      button(`${hit} ✕`, () => apply(() => hits.splice(n, 1)), {
        class: "chip",
        "aria-label": `Remove ${hit}`,
        "data-key": `hit ${n}`,
      }),
    );
    // Not `button`, since two quick clicks are meant to add two hits.
    const adders = ["1B", "2B", "3B", "HR"].map((hit) => {
      const onclick = () => apply(() => hits.push(hit));
      const attributes = {
        type: "button",
        disabled: hits.length >= MOST_HITS,
        "aria-label": `Add ${hit}`,
        "data-key": hit,
        onclick,
      };
      return h("button", attributes, `+ ${hit}`);
    });
    fill(
      element,
      h(
        "div",
        { class: "buttons" },
        h("b", {}, "Hits"),
        boxes.length ? boxes : h("span", { class: "quiet" }, "None"),
      ),
      h("div", { class: "buttons" }, adders),
    );
  }
  draw();
  return element;
}

/** @param {Row} row @param {Catalogue} catalogue @param {() => unknown} changed */
export function cardFields(row, catalogue, changed) {
  /** @param {keyof Row} name */
  const set = (name) => (/** @type {string} */ value) => {
    row[name] = value;
    return changed();
  };
  /** @param {string} label @param {keyof Row} name @param {import("../dom.js").Attributes} more */
  function typed(label, name, more) {
    /** @type {HTMLInputElement} */
    const input = h("input", { value: row[name], oninput: () => set(name)(input.value), ...more });
    return field(label, input);
  }
  /** @param {string} label @param {keyof Row} name @param {string[]} values */
  const chosen = (label, name, values) =>
    field(
      label,
      select(
        values.map((each) => [each, titled(each)]),
        row[name],
        set(name),
      ),
    );
  const amount = { type: "number", min: 0, max: 999 };
  const onchange = () => set("pinch_hit")(row.pinch_hit === "yes" ? "no" : "yes");
  return [
    h(
      "div",
      { class: "pairs" },
      typed("Name", "name", { required: true, maxlength: 200, autocomplete: "off" }),
      typed("City", "team", { maxlength: 200, placeholder: "Optional" }),
      chosen("Type", "type", ["natural", "cyborg", "robot"]),
      chosen("Speed", "speed", ["slow", "average", "fast"]),
      typed("Cost", "cost", { ...amount, required: row.cost !== "" }),
      typed("Revenue", "revenue", { ...amount, required: true }),
    ),
    hitFields(row, changed),
    tile("Pinch Hit icon", "It can be discarded to play another card.", {
      checked: row.pinch_hit === "yes",
      onchange,
    }),
    actionFields(row.action, catalogue, set("action")),
  ];
}
