// The workshop: see a card list drawn, or its mistakes, and play with it.

/** @import { Reply, Screen } from "#types" */
import * as api from "../api.js";
import { describe, gallery, picture } from "../cards.js";
import { button, dataTable, fill, h } from "../dom.js";
import { filePicker, oneAtATime } from "../forms.js";
import { go, matchRoute, setupRoute } from "../routes.js";
import { recall } from "../stored.js";
import { counted } from "../words.js";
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

/** @param {string} id @param {CardList} list */
function uses(id, list) {
  const play = oneAtATime(async () => {
    const usual = (await api.catalogue({})).expansions.filter((each) => each.chosen);
    const state = await api.start({
      expansions: [...new Set([...usual.map((each) => each.name), ...list.expansions])],
      lists: [id],
      seats: [{ kind: "me", name: recall("name") }],
    });
    go(matchRoute(state.id));
  });
  return h(
    "div",
    { class: "buttons" },
    button("Play a bot with this list", play, { class: "primary" }),
    h(
      "a",
      { class: "button", href: setupRoute(id, list.name, list.expansions) },
      "Set up a match with it",
    ),
    filePicker("Open a record played with it", (file) => openRecord(file, id)),
  );
}

/** @param {CardList} list */
function summary({ name, kind, cards, mistakes }) {
  if (mistakes.length) return `${name} has ${counted(mistakes.length, "mistake")}`;
  return `${name} ${kind === "corrections" ? "corrects" : "adds"} ${counted(cards.length, "card")}`;
}

/** @type {Screen} */
export async function workshopScreen() {
  const heading = h("div", { role: "status" });
  const report = h("div", { class: "stack" });

  /** @param {File} file */
  async function upload(file) {
    fill(heading);
    fill(report);
    const list = { ...(await api.uploadList(file)), name: file.name };
    fill(heading, h("h2", {}, summary(list)));
    fill(
      report,
      list.id ? uses(list.id, list) : h("p", {}, "Mend the file, and choose it again."),
      findingsTable("Mistake", list.mistakes),
      findingsTable("Warning", list.warnings),
      list.cards.length > 0 && gallery(list.cards.map(figure)),
    );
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
      h("p", {}, "Or drop one here. It can be a CSV file or a workbook."),
      h(
        "p",
        {},
        "To begin, download ",
        sample("new_cards.csv"),
        " or ",
        sample("corrections.csv"),
        ".",
      ),
    ),
    heading,
    report,
  );
}
