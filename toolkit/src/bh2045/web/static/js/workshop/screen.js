// The workshop's own addresses.

/** @import { Screen } from "#types" */
import { Refusal } from "../api.js";
import { browserScreen } from "./browsing.js";
import { editorScreen } from "./editor.js";
import { listScreen } from "./list.js";
import { overviewScreen } from "./overview.js";

/** @type {Map<string, Screen>} */
const SCREENS = new Map([
  ["", overviewScreen],
  ["cards", browserScreen],
  ["list", listScreen],
  ["card", editorScreen],
]);

/** @type {Screen} */
export function workshopScreen([name = "", ...parts], signal) {
  const screen = SCREENS.get(name);
  if (!screen) throw new Refusal("not-found", "There is no such page.");
  return screen(parts, signal);
}
