// The controls for a card's actions: keywords with their arguments and conditions.

/** @import { Card, Catalogue } from "#types" */
import { button, fill, h } from "../dom.js";
import { field, select } from "../forms.js";
import { titled } from "../words.js";

const MOST_ACTIONS = 2;
const MOST_SIDES = 4;
const HITS = ["1B", "2B", "3B", "HR", "BB"];
/** @type {Record<string, { label: string, values: string[] }>} */
const ARGUMENTS = {
  HIT: { label: "Hit", values: HITS },
  HITS: { label: "Hit", values: HITS },
  N: { label: "Number", values: ["1", "2", "3", "4", "5", "6"] },
  COUNT: { label: "How many", values: ["1", "2", "3", "all"] },
  TYPE: { label: "Type", values: ["natural", "cyborg", "robot"] },
};

/** @typedef {{ keyword: string, args: string[], condition: string }} Side One side of a choice. */

/** @param {Card["actions"][number]} action @returns {string[]} */
function sidesOf({ keyword, args, condition }) {
  if (keyword === "or" || keyword === "or-glove") return args;
  return [written({ keyword, args, condition: condition ?? "" })];
}

/** @param {Side} side */
function written({ keyword, args, condition }) {
  return [keyword, ...args, ...(condition ? ["if", condition] : [])].join(" ");
}

/** @param {string} text @returns {Side} */
function read(text) {
  const [action, condition = ""] = text.split(" if ");
  const [keyword, ...args] = action.split(" ");
  return { keyword, args, condition };
}

/** @param {Card["actions"]} actions */
export const actionsText = (actions) =>
  actions.map((each) => sidesOf(each).join(" or ")).join("; ");

/**
 * Keywords that are printed alike are told apart by what they do.
 * @param {Catalogue["keywords"]} keywords @returns {[string, string][]}
 */
function keywordChoices(keywords) {
  const alike = Map.groupBy(keywords, ({ printed }) => printed);
  return keywords
    .toSorted((a, b) => a.printed.localeCompare(b.printed))
    .map(({ name, printed, text }) => [
      name,
      alike.get(printed)?.length === 1 ? printed : `${printed}: ${plain(text).split(". ")[0]}`,
    ]);
}

/** A keyword's meaning has capitals in the place of its arguments. @param {string} text */
function plain(text) {
  /** @type {Record<string, string>} */
  const words = {
    HIT: "a hit",
    HITS: "hits",
    N: "so many",
    COUNT: "so many",
    TYPE: "a chosen type",
  };
  return text.replaceAll(/\b(?:an? )?(HITS?|N|COUNT|TYPE)\b/g, (_, kind) => words[kind]);
}

/**
 * @param {string} text The actions, as a list writes them.
 * @param {Catalogue} catalogue
 * @param {(text: string) => unknown} change
 */
export function actionFields(text, { keywords, conditions }, change) {
  const actions = text ? text.split("; ").map((each) => each.split(" or ").map(read)) : [];
  const element = h("div", { class: "stack" });
  const takes = (/** @type {string} */ name) =>
    keywords.find((each) => each.name === name)?.takes ?? [];
  /** @param {string} keyword @returns {Side} */
  const fresh = (keyword = "glove") => ({
    keyword,
    args: takes(keyword).map((kind) => ARGUMENTS[kind].values[0]),
    condition: "",
  });

  /** @param {() => unknown} edit */
  function apply(edit) {
    edit();
    actions.splice(0, Infinity, ...actions.filter((sides) => sides.length));
    change(actions.map((sides) => sides.map(written).join(" or ")).join("; "));
    draw();
  }

  /** @param {Side} side @param {string} key */
  function argumentFields(side, key) {
    const kinds = takes(side.keyword);
    const repeats = kinds.at(-1) === "HITS";
    return [...side.args, ...(repeats ? [""] : [])].map((value, n) => {
      const { label, values } = ARGUMENTS[kinds[n] ?? "HITS"];
      const all = new Set([...(n >= kinds.length ? [""] : []), ...values, value]);
      const set = (/** @type {string} */ next) =>
        apply(() => side.args.splice(n, 1, ...(next ? [next] : [])));
      const control = select(
        [...all].map((each) => [each, titled(each || "none")]),
        value,
        set,
        { "data-key": `${key} ${n}` },
      );
      return field(n >= kinds.length ? "And" : label, control);
    });
  }

  /** @param {Side[]} sides @param {Side} side @param {string} key */
  function sideFields(sides, side, key) {
    /** @type {[string, string][]} */
    const when = conditions.map(({ name, help }) => [name, `If ${help}`]);
    const setKeyword = (/** @type {string} */ keyword) =>
      apply(() => Object.assign(side, fresh(keyword), { condition: side.condition }));
    const setCondition = (/** @type {string} */ name) => apply(() => (side.condition = name));
    return h(
      "div",
      { class: "action-side" },
      field(
        side === sides[0] ? "Action" : "Or",
        select(keywordChoices(keywords), side.keyword, setKeyword, { "data-key": key }),
      ),
      argumentFields(side, key),
      field(
        "When",
        select([["", "Always"], ...when], side.condition, setCondition, {
          "data-key": `${key} when`,
        }),
      ),
      button("Remove", () => apply(() => sides.splice(sides.indexOf(side), 1)), {
        class: "plain",
        "data-key": `${key} remove`,
      }),
    );
  }

  function draw() {
    const boxes = actions.map((sides, n) => {
      const other = keywords.find(({ name }) => sides.every(({ keyword }) => keyword !== name));
      const offer = () => apply(() => sides.push(fresh(other?.name)));
      return h(
        "div",
        { class: "action", role: "group", "aria-label": n ? "Second" : "First" },
        sides.map((side, place) => sideFields(sides, side, `side ${n} ${place}`)),
        sides.length < MOST_SIDES &&
          button("Offer a choice", offer, { class: "chip", "data-key": `or ${n}` }),
      );
    });
    const add = button("Add an action", () => apply(() => actions.push([fresh()])));
    fill(element, boxes, actions.length < MOST_ACTIONS && h("div", { class: "buttons" }, add));
  }
  draw();
  return element;
}
