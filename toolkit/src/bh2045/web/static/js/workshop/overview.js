// The workshop's first screen: your lists, and the ways to a new card.

/** @import { Kept, Screen } from "#types" */
import { catalogue } from "../api.js";
import { fill, h } from "../dom.js";
import { workshopRoute } from "../routes.js";
import { recall, remember } from "../stored.js";
import { counted, listed } from "../words.js";
import { allKept } from "./api.js";
import { banChips, saveBans, savedBans } from "./bans.js";
import { playButtons, withNeeds } from "./playing.js";
import { clashes, uploader } from "./uploading.js";

const isInUse = (/** @type {Kept} */ { id }) => recall(`unused.${id}`) !== "yes";

/** @param {Kept} list @param {Kept[]} rivals @param {() => unknown} redraw */
function row(list, rivals, redraw) {
  const onchange = () => {
    remember(`unused.${list.id}`, isInUse(list) ? "yes" : "");
    redraw();
  };
  const label = `Play with ${list.title}`;
  const facts = [
    counted(list.card_ids.length, list.kind === "cards" ? "card" : "correction"),
    ...list.teams.map((team) => `the starter team ${team}`),
  ];
  const titles = listed(rivals.map(({ title }) => title));
  return h(
    "li",
    {},
    h("input", {
      type: "checkbox",
      checked: isInUse(list),
      "aria-label": label,
      "data-key": list.id,
      onchange,
    }),
    h(
      "a",
      { href: workshopRoute("list", list.id) },
      h("strong", {}, list.title),
      h("small", {}, facts.join(", with ")),
      titles &&
        h("small", { class: "problem" }, `It shares cards with ${titles}. Play with only one.`),
    ),
  );
}

/** @param {Kept[]} all @param {number} most @param {() => unknown} redraw */
function shelf(all, most, redraw) {
  const bans = savedBans();
  if (all.length + bans.size === 0)
    return [h("p", { class: "quiet" }, "The cards that you make or upload are kept here.")];
  const used = withNeeds(all.filter(isInUse), all);
  const rivalsOf = (/** @type {Kept} */ list) =>
    used.includes(list)
      ? clashes(
          list,
          used.filter((other) => other !== list),
        )
      : [];
  const allowed = () => (saveBans(bans), redraw());
  return [
    h(
      "ul",
      { class: "rows kept" },
      all.map((list) => row(list, rivalsOf(list), redraw)),
    ),
    bans.size > 0 &&
      h("div", { class: "buttons bans" }, h("span", {}, "Banned:"), banChips(bans, allowed)),
    used.length > most
      ? h("p", { class: "problem" }, `A match can have ${counted(most, "list")}. Untick some.`)
      : !used.some((list) => rivalsOf(list).length) && playButtons(used),
  ];
}

/** @type {Screen} */
export async function overviewScreen() {
  const offered = await catalogue({});
  const lists = h("div", { class: "stack" });
  async function refresh() {
    const all = await allKept();
    const draw = () => fill(lists, shelf(all, offered.limits.lists_in_a_match, draw));
    draw();
  }
  await refresh();
  const { upload, content } = uploader(offered, refresh);
  const ondragover = (/** @type {DragEvent} */ event) => event.preventDefault();
  const ondrop = (/** @type {DragEvent} */ event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    return file && upload(file);
  };
  return h(
    "div",
    { class: "page", ondragover, ondrop },
    h("h1", {}, "Workshop"),
    h("p", { class: "lead" }, "Make a card, find its fair cost, try it in a game, and print it."),
    h(
      "div",
      { class: "buttons" },
      h("a", { class: "button primary", href: workshopRoute("card") }, "New card"),
      h("a", { class: "button", href: workshopRoute("cards") }, "Browse all cards"),
    ),
    h("section", { class: "panel" }, h("h2", {}, "Your lists"), lists),
    content,
  );
}
