// Bringing a list in from a file.

/** @import { CardList, Catalogue, Kept } from "#types" */
import { uploadList } from "../api.js";
import { button, fill, glossary, h } from "../dom.js";
import { filePicker } from "../forms.js";
import { closeOverlays, openDialog } from "../overlays.js";
import { counted, listed } from "../words.js";
import { allKept, keep } from "./api.js";
import { findingsTable } from "./parts.js";

/**
 * The lists that no match could have beside this one.
 * @param {Pick<Kept, "kind" | "name" | "card_ids">} list @param {Kept[]} others
 */
export function clashes({ kind, name, card_ids }, others) {
  const ids = new Set(card_ids.map((id) => id.toUpperCase()));
  const shares = (/** @type {Kept} */ other) =>
    kind === "cards" &&
    other.kind === kind &&
    other.card_ids.some((id) => ids.has(id.toUpperCase()));
  return others.filter((other) => other.name === name || shares(other));
}

/** @param {CardList} found @param {Kept[]} rivals @param {(replacing: string[]) => unknown} save */
function askWhichStays(found, rivals, save) {
  const titles = listed(rivals.map(({ title }) => `“${title}”`));
  const ids = found.cards.map(({ card }) => card.id);
  const shared = ids.filter((id) => rivals.some(({ card_ids }) => card_ids.includes(id)));
  const trouble = shared.length
    ? `shares ${shared.length > 3 ? `${shared.length} card numbers` : listed(shared)} with ${titles}`
    : `has the name of ${titles}`;
  /** @param {string} label @param {Kept[]} replaced @param {string} look */
  const answer = (label, replaced, look) =>
    button(label, () => (dialog.close(), save(replaced.map(({ id }) => id))), { class: look });
  const dialog = openDialog(
    "Is this a new version?",
    h("p", {}, `This list ${trouble}.`),
    h(
      "div",
      { class: "buttons" },
      answer(`Replace ${titles}`, rivals, "primary"),
      answer("Keep both", [], ""),
    ),
  );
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

/** @param {Catalogue} catalogue @param {() => Promise<unknown>} changed */
export function uploader({ keywords }, changed) {
  const status = h("p", { role: "status" });
  const report = h("div", { class: "stack" });

  /** @param {File} file */
  async function upload(file) {
    closeOverlays();
    fill(status, `Reading ${file.name}…`);
    const found = await uploadList(file).finally(() => fill(status));
    const { id, kind, name, cards, mistakes, warnings } = found;
    fill(
      report,
      !id && [
        h("h2", {}, `${file.name} has ${counted(mistakes.length, "mistake")}`),
        h("p", {}, "Mend the file, and choose it again."),
      ],
      findingsTable("Mistake", mistakes),
      findingsTable("Warning", warnings),
    );
    if (!id) return;
    /** @param {string[]} replacing */
    const save = async (replacing) => {
      await keep(id, replacing);
      await changed();
      fill(
        status,
        `${file.name} ${kind === "cards" ? "adds" : "corrects"} ${counted(cards.length, "card")}.`,
      );
    };
    const others = (await allKept()).filter(({ list_id }) => list_id !== id);
    const rivals = clashes({ kind, name, card_ids: cards.map(({ card }) => card.id) }, others);
    return rivals.length ? askWhichStays(found, rivals, save) : save([]);
  }

  const sample = (/** @type {string} */ name) =>
    h("a", { href: `static/samples/${name}`, download: true }, name);
  const drop = h(
    "div",
    { class: "drop" },
    filePicker("Choose a card list", upload),
    h(
      "p",
      {},
      "Or drop a CSV file or a workbook here. To begin one, download ",
      sample("new_cards.csv"),
      " or ",
      sample("corrections.csv"),
      ".",
    ),
    status,
  );
  return { upload, content: [drop, report, guide(keywords)] };
}
