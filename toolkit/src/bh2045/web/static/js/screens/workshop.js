// The workshop: see a card list drawn, or its mistakes, and play with it.

/** @import { Catalogue, Reply, Screen } from "#types" */
import * as api from "../api.js";
import { describe, gallery, picture } from "../cards.js";
import { button, dataTable, fill, glossary, h, unseen } from "../dom.js";
import { filePicker, oneAtATime } from "../forms.js";
import { closeOverlays, notify } from "../overlays.js";
import { go, matchRoute, setupRoute } from "../routes.js";
import { recall } from "../stored.js";
import { counted, listed } from "../words.js";
import { openRecord } from "./home.js";

/** @typedef {Reply<"lists", "post">} CardList */

/** @param {string} title @param {CardList["mistakes"]} findings */
function findingsTable(title, findings) {
  const rows = findings.map(({ row, message }) => [row ?? "All", message]);
  return rows.length > 0 && h("div", { class: "findings" }, dataTable(title, ["Row", title], rows));
}

/** @param {CardList["cards"][number]} drawn */
function figure({ card, svg, before }) {
  return h(
    "figure",
    {},
    picture(card, `data:image/svg+xml,${encodeURIComponent(svg)}`),
    before && h("figcaption", {}, `Was: ${describe(before)}`),
  );
}

/** @param {CardList[]} lists */
function uses(lists) {
  const ids = lists.flatMap((list) => list.id ?? []);
  const needed = lists.flatMap((list) => list.expansions);
  const play = oneAtATime(async () => {
    const usual = (await api.catalogue({})).expansions.filter((each) => each.chosen);
    const state = await api.start({
      expansions: [...new Set([...usual.map((each) => each.name), ...needed])],
      lists: ids,
      seats: [{ kind: "me", name: recall("name") }],
    });
    go(matchRoute(state.id));
  });
  const [these, them] = lists.length > 1 ? ["these lists", "them"] : ["this list", "it"];
  const href = setupRoute(ids, listed(lists.map((list) => list.name)), needed);
  return h(
    "div",
    { class: "buttons" },
    button(`Play a bot with ${these}`, play, { class: "primary" }),
    h("a", { class: "button", href }, `Set up a match with ${them}`),
    filePicker(`Open a record played with ${them}`, (file) => openRecord(file, ids)),
  );
}

/** @param {CardList} list */
function summary({ name, kind, cards, mistakes }) {
  if (mistakes.length) return `${name} has ${counted(mistakes.length, "mistake")}`;
  return `${name} ${kind === "corrections" ? "corrects" : "adds"} ${counted(cards.length, "card")}`;
}

/** @param {CardList} list @param {() => unknown} remove */
function report(list, remove) {
  const removal = button("Remove", remove, { class: "plain", "aria-label": `Remove ${list.name}` });
  return h(
    "section",
    { class: "stack" },
    h("div", { class: "heading" }, h("h2", {}, summary(list)), removal),
    !list.id && h("p", {}, "Mend the file, and choose it again."),
    findingsTable("Mistake", list.mistakes),
    findingsTable("Warning", list.warnings),
    list.cards.length > 0 && gallery(list.cards.map(figure)),
  );
}

/**
 * Whether an upload is a new version of an earlier list, even under another name.
 * @param {CardList} list
 * @param {CardList} earlier
 */
function replaces(list, earlier) {
  const ids = new Set(list.cards.map(({ card }) => card.id));
  const sharesCard = earlier.cards.some(({ card }) => ids.has(card.id));
  return list.name === earlier.name || (list.kind === earlier.kind && sharesCard);
}

/** @param {Catalogue["keywords"]} keywords */
function guide(keywords) {
  return h(
    "details",
    { class: "keywords" },
    h("summary", {}, "What the column “action” can hold"),
    h(
      "p",
      {},
      "Replace a word in capitals with a value, as in “clutch 2B”. Separate two actions with “;”.",
    ),
    glossary(keywords),
  );
}

/** @type {Screen} */
export async function workshopScreen() {
  const { keywords, limits } = await api.catalogue({});
  const status = h("p", { class: "quiet", role: "status" });
  const reports = h("div", { class: "stack" });
  /** @type {CardList[]} The latest first. */
  let lists = [];

  /** @param {CardList[]} kept */
  function show(kept) {
    lists = kept;
    fill(status, lists.length > 0 && unseen(summary(lists[0])));
    fill(
      reports,
      lists.length > 0 && lists.every((list) => list.id) && uses(lists),
      lists.map((list) => report(list, () => show(lists.filter((each) => each !== list)))),
    );
  }

  /** @param {File} file */
  async function upload(file) {
    closeOverlays();
    fill(status, `Reading ${file.name}…`);
    const read = await api.uploadList(file).finally(() => fill(status));
    const list = { ...read, name: file.name };
    const others = lists.filter((earlier) => earlier.id && !replaces(list, earlier));
    const most = limits.lists_in_a_match;
    if (others.length < most) show([list, ...others]);
    else notify(`A match can have ${counted(most, "list")}. Remove one first.`);
  }

  const ondragover = (/** @type {DragEvent} */ event) => event.preventDefault();
  const ondrop = (/** @type {DragEvent} */ event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    return file && upload(file);
  };
  const sample = (/** @type {string} */ name) =>
    h("a", { href: `static/samples/${name}`, download: true }, name);
  return h(
    "div",
    { class: "page", ondragover, ondrop },
    h("h1", {}, "Workshop"),
    h(
      "p",
      { class: "lead" },
      "Design cards in a spreadsheet, or correct the printed ones, and try them here.",
    ),
    h(
      "div",
      { class: "drop" },
      filePicker("Choose a card list", upload, "primary"),
      h(
        "p",
        {},
        "Or drop one here. It can be a CSV file or a workbook, and a match can use several.",
      ),
      h(
        "p",
        {},
        "To begin, download ",
        sample("new_cards.csv"),
        " or ",
        sample("corrections.csv"),
        ".",
      ),
      status,
    ),
    reports,
    guide(keywords),
  );
}
