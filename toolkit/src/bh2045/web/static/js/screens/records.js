// Opening a record, which may need the card lists that it was played with.

import * as api from "../api.js";
import { fill, h } from "../dom.js";
import { filePicker } from "../forms.js";
import { openDialog } from "../overlays.js";
import { go, reviewRoute } from "../routes.js";
import { allKept } from "../workshop/api.js";

/**
 * @param {string} name The list, as the record calls it.
 * @param {(list: string) => Promise<unknown>} retry
 * @param {string} [trouble]
 */
function askForList(name, retry, trouble) {
  const problem = h("p", { class: "problem", role: "alert" }, trouble);
  /** @param {File} chosen */
  async function open(chosen) {
    try {
      // The file may have been renamed since.
      const { id, mistakes } = await api.uploadList(new File([chosen], `${name}.csv`));
      if (!id) return fill(problem, mistakes[0].message);
      await retry(id);
      dialog.close();
    } catch (error) {
      if (!(error instanceof api.Refusal)) throw error;
      fill(problem, error.message);
    }
  }
  const dialog = openDialog(
    "This record needs a list",
    h("p", {}, `It was played with “${name.replaceAll("_", " ")}”. Choose that list's file.`),
    h("small", {}, "If that is a house rule in Python, the server must be started with it."),
    problem,
    filePicker("Choose the list", open, "primary"),
  );
}

/** @param {File} file @param {string[]} lists The ids of the card lists that it needs. */
export async function openRecord(file, lists = []) {
  try {
    go(reviewRoute((await api.openRecord(file, lists)).id));
  } catch (error) {
    if (!(error instanceof api.Refusal && error.needs)) throw error;
    const name = error.needs;
    const retry = (/** @type {string} */ list) => openRecord(file, [...lists, list]);
    const kept = (await allKept()).find((each) => each.name === name);
    if (!kept || lists.includes(kept.list_id)) return askForList(name, retry);
    await retry(kept.list_id).catch((differs) => askForList(name, retry, differs.message));
  }
}
