// One of your lists: its cards, to edit, price, try and print.

/** @import { CardList, Kept, Screen } from "#types" */
import { describe, drawing, gallery } from "../cards.js";
import { button, fill, h } from "../dom.js";
import { field, form, oneAtATime } from "../forms.js";
import { confirmFirst, notify, openDialog } from "../overlays.js";
import { go, workshopRoute } from "../routes.js";
import { counted } from "../words.js";
import * as api from "./api.js";
import { findingsTable, wayBack } from "./parts.js";
import { playButtons, tryCard, withNeeds } from "./playing.js";
import { priceTag, pricingBar } from "./pricing.js";
import { printCards } from "./printing.js";

/** @param {Kept} kept @param {() => unknown} renamed */
function openRenaming(kept, renamed) {
  const input = h("input", { value: kept.title, required: true, maxlength: 40, autofocus: true });
  const problem = h("p", { class: "problem", role: "alert" });
  const rename = () =>
    api.rename(kept.id, input.value).then(
      () => (dialog.close(), renamed()),
      (error) => fill(problem, error.message),
    );
  const dialog = openDialog(
    "Rename the list",
    form(rename, field("Name", input), problem, h("button", { class: "primary" }, "Save the name")),
  );
}

/** @param {Kept} kept @param {() => unknown} refresh */
function housekeeping(kept, refresh) {
  const remove = () => api.remove(kept.id).then(() => go(workshopRoute()));
  const warning = "Its cards are lost, except in the matches that use them.";
  return h(
    "div",
    { class: "buttons" },
    button("Rename", () => openRenaming(kept, refresh), { class: "plain" }),
    h("a", { class: "button plain", href: api.downloadAddress(kept), download: true }, "Download"),
    button(
      "Delete",
      () => confirmFirst(`Delete ${kept.title}?`, warning, "Delete the list", remove),
      { class: "plain" },
    ),
  );
}

/** @type {Screen} */
export async function listScreen([id = "-"], signal) {
  const page = h("div", { class: "page" });
  /** @type {Set<string>} */
  const ticked = new Set();

  async function refresh() {
    const [{ kept, contents, prices }, all] = await Promise.all([api.open(id), api.allKept()]);
    const lists = withNeeds([kept], all);
    const cards = contents.cards.map(({ card }) => card);
    const chosen = () => cards.filter((card) => ticked.size === 0 || ticked.has(card.id));
    const scope = h("small", { role: "status" });
    const drawScope = () =>
      fill(
        scope,
        ticked.size
          ? `For the ${counted(ticked.size, "ticked card")}.`
          : cards.length > 1 && "For all the cards, or those that you tick.",
      );
    const price = () => {
      const forSale = chosen().filter(({ cost }) => cost !== null);
      if (forSale.length) return pricing.start(forSale.map((card) => card.id));
      return notify("Starters have no cost, so there is nothing to price.");
    };
    const print = oneAtATime(() =>
      printCards(
        id,
        chosen().map((card) => card.id),
        signal,
      ),
    );

    /** @param {CardList["cards"][number]} drawn */
    function figure(drawn) {
      const { card, before } = drawn;
      const onchange = () => {
        if (!ticked.delete(card.id)) ticked.add(card.id);
        drawScope();
      };
      const tick = h("input", { type: "checkbox", checked: ticked.has(card.id), onchange });
      return h(
        "div",
        { class: "made", role: "group", "aria-label": card.name },
        h("label", {}, tick, drawing(drawn)),
        before && h("small", {}, `Was: ${describe(before)}`),
        prices[card.id] && priceTag(card, prices[card.id]),
        h(
          "div",
          { class: "buttons moves" },
          h("a", { class: "button", href: workshopRoute("card", "edit", card.id, id) }, "Edit"),
          button("Try it", () => tryCard(lists, card.id), { "data-key": `try ${card.id}` }),
        ),
      );
    }

    drawScope();
    const adding =
      kept.kind === "cards" ? workshopRoute("card", "new", "", id) : workshopRoute("cards");
    fill(
      page,
      wayBack(),
      h("div", { class: "heading" }, h("h1", {}, kept.title), housekeeping(kept, refresh)),
      h(
        "div",
        { class: "buttons tools" },
        button("Price", price, { class: "primary" }),
        button("Print", print),
        h(
          "a",
          { class: "button", href: adding },
          kept.kind === "cards" ? "New card" : "Correct another",
        ),
        scope,
      ),
      pricing.element,
      findingsTable("Mistake", contents.mistakes),
      gallery(contents.cards.map(figure)),
      h("small", {}, "Print at a scale of 100%. The cards are 63 by 88 mm, nine to a sheet."),
      playButtons(lists),
    );
  }

  const pricing = pricingBar(id, await api.pricing(id), refresh, signal);
  await refresh();
  return page;
}
