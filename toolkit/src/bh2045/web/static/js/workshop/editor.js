// Making, copying, correcting or changing a card, which is drawn as it is typed.

/** @import { Card, Kept, Row, Screen } from "#types" */
import { Refusal, catalogue } from "../api.js";
import { drawing } from "../cards.js";
import { button, fill, h } from "../dom.js";
import { field, form, latestOnly, oneAtATime, select } from "../forms.js";
import { confirmFirst } from "../overlays.js";
import { workshopRoute } from "../routes.js";
import * as api from "./api.js";
import { cardFields, rowOf } from "./card-form.js";
import { wayBack } from "./parts.js";

/** @type {Row} */
const FRESH = {
  ...{ id: "", name: "", team: "", type: "natural", cost: "5", revenue: "1" },
  ...{ speed: "average", pinch_hit: "no", hits: "1B", action: "" },
};

/** @typedef {{ title: string, row: Row, printed?: Row, kept?: Kept }} Start */

/** @param {string} id */
async function playerCard(id) {
  const [found] = (await api.search({ card: id })).cards;
  if (!found || "kind" in found.card) throw new Refusal("not-found", "There is no such card.");
  return /** @type {Card} */ (found.card);
}

/** @param {string} id @param {string} list @returns {Promise<Start>} */
async function ownCard(id, list) {
  const { kept, contents } = await api.open(list);
  const drawn = contents.cards.find(({ card }) => card.id === id);
  if (!drawn) throw new Refusal("not-found", "That card is not in the list.");
  const printed = drawn.before ? rowOf(drawn.before) : undefined;
  return { title: `Edit ${drawn.card.name}`, row: rowOf(drawn.card), printed, kept };
}

/** @param {string[]} address @param {Kept[]} all @returns {Promise<Start>} */
async function startOf([way, id, list], all) {
  const holding = all.find((each) => each.card_ids.includes(id));
  if (way === "edit") return ownCard(id, list);
  // A card of your own needs no correction, and one that has a correction needs no second.
  if (way === "correct" && holding) return ownCard(id, holding.id);
  if (way !== "copy" && way !== "correct") return { title: "New card", row: { ...FRESH } };
  const printed = rowOf(await playerCard(id));
  if (way === "correct") return { title: `Correct ${printed.name}`, row: { ...printed }, printed };
  return { title: `Copy ${printed.name}`, row: { ...printed, id: "", cost: printed.cost || "3" } };
}

/**
 * A correction has only the cells that differ, with a word for those that it empties.
 * @param {Row} row @param {Row} printed @returns {Partial<Row>}
 */
function correction(row, printed) {
  const names = /** @type {(keyof Row)[]} */ (Object.keys(row));
  const differing = names.filter((name) => row[name] !== printed[name]);
  const emptied = (/** @type {string} */ name) => (["hits", "action"].includes(name) ? "none" : "");
  return {
    id: row.id,
    ...Object.fromEntries(differing.map((name) => [name, row[name] || emptied(name)])),
  };
}

/** @param {Kept} kept @param {Row} row */
function deletion(kept, row) {
  const isLast = kept.card_ids.length === 1;
  const remove = async () => {
    await api.removeCard(kept.id, row.id);
    location.replace(isLast ? workshopRoute() : workshopRoute("list", kept.id));
  };
  const warning = `It leaves ${kept.title}${isLast ? ", which is then empty and goes too" : ""}.`;
  return button(
    "Delete",
    () => confirmFirst("Delete this card?", warning, "Delete the card", remove),
    { class: "plain" },
  );
}

/** @type {Screen} */
export async function editorScreen(address) {
  const [offered, all] = await Promise.all([catalogue({}), api.allKept()]);
  const { title, row, printed, kept } = await startOf(address, all);
  const kind = printed ? "corrections" : "cards";
  /** @type {[string, string][]} */
  const lists = all.filter((each) => each.kind === kind).map((each) => [each.id, each.title]);
  if (!lists.some(([, name]) => name === `My ${kind}`)) lists.unshift(["", `My ${kind}`]);
  const list = select(lists, address[2] ?? "", () => redraw());
  const picture = h("div", { class: "drawn" }, h("div", { class: "card slot" }));
  const problem = h("p", { class: "problem", role: "alert" });

  /** @param {Row} cells */
  const draft = (cells) => ({
    row: printed ? correction(cells, printed) : cells,
    kept: kept?.id ?? (list.value || null),
    corrects: Boolean(printed),
  });
  /** @param {unknown} error */
  function complain(error) {
    if (!(error instanceof Refusal)) throw error;
    fill(problem, error.message);
  }
  const redraw = latestOnly(async () => {
    // A cell that is being typed must not blank the picture.
    const cells = { ...row, name: row.name.trim() || "Your card", revenue: row.revenue || "0" };
    // A correction that changes nothing is none, so the name stands in for a change.
    const shown = draft(cells);
    shown.row = { ...shown.row, name: cells.name };
    await api.draw(shown).then(({ cards, mistakes }) => {
      fill(problem, mistakes[0]?.message);
      if (cards.length) fill(picture, drawing(cards[0]));
    }, complain);
  });
  const save = oneAtATime(async () => {
    if (printed && Object.keys(correction(row, printed)).length === 1)
      return fill(problem, "Nothing differs from the printed card yet.");
    return api
      .save(draft(row))
      .then(({ id }) => location.replace(workshopRoute("list", id)), complain);
  });

  redraw();
  return h(
    "div",
    { class: "page" },
    kept ? wayBack(kept.title, workshopRoute("list", kept.id)) : wayBack(),
    h("h1", {}, title),
    h(
      "div",
      { class: "editor" },
      picture,
      form(
        save,
        h(
          "div",
          { class: "panel" },
          cardFields(row, offered, redraw),
          !kept && lists.length > 1 && field("Keep it in", list),
        ),
        h(
          "div",
          { class: "starter" },
          problem,
          kept && deletion(kept, row),
          h("button", { class: "primary" }, "Save the card"),
        ),
      ),
    ),
  );
}
