// What several of the workshop's screens show.

/** @import { CardList } from "#types" */
import { dataTable, h } from "../dom.js";
import { workshopRoute } from "../routes.js";

export function wayBack(label = "Workshop", href = workshopRoute()) {
  return h("a", { class: "back", href }, `‹ ${label}`);
}

/** @param {string} title @param {CardList["mistakes"]} findings */
export function findingsTable(title, findings) {
  const rows = findings.map(({ row, message }) => [row ?? "All", message]);
  return rows.length > 0 && h("div", { class: "findings" }, dataTable(title, ["Row", title], rows));
}
