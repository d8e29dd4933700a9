// Shows the screen that the address names.

/** @import { Screen } from "#types" */
import { Refusal } from "./api.js";
import { callAttention, setTitle } from "./attention.js";
import { companionScreen } from "./companion/screen.js";
import { fill, h } from "./dom.js";
import { closeOverlays, notify } from "./overlays.js";
import { replayScreen } from "./review/replay.js";
import { reviewScreen } from "./review/screen.js";
import { deviceScreen, finishMoving } from "./screens/device.js";
import { homeScreen } from "./screens/home.js";
import { joinScreen } from "./screens/join.js";
import { setupScreen } from "./screens/setup.js";
import { tableScreen } from "./table/screen.js";
import { workshopScreen } from "./workshop/screen.js";

/** @type {Map<string, Screen>} */
const SCREENS = new Map([
  ["", homeScreen],
  ["new", setupScreen],
  ["workshop", workshopScreen],
  ["cards", companionScreen],
  ["join", joinScreen],
  ["device", deviceScreen],
  ["match", tableScreen],
  ["review", reviewScreen],
  ["replay", replayScreen],
]);

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
let visit = new AbortController();

/** @param {unknown} error */
function explain(error) {
  if (error instanceof Refusal) return error.message;
  console.error(error);
  return "Something went wrong in this page. Reload it to go on.";
}

/** @param {string} message */
function apology(message) {
  return h(
    "div",
    { class: "page narrow" },
    h("h1", {}, "This cannot be opened"),
    h("p", {}, message),
    h("a", { class: "button", href: "#/" }, "Back to your matches"),
  );
}

async function show() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  closeOverlays();
  callAttention("");
  let content;
  try {
    const [name = "", ...parts] = location.hash.split("/").slice(1).map(decodeURIComponent);
    await finishMoving();
    const screen = SCREENS.get(name);
    content = screen ? await screen(parts, signal) : apology("There is no such page.");
  } catch (error) {
    content = apology(error instanceof URIError ? "There is no such page." : explain(error));
  }
  if (signal.aborted) return;
  fill(main, content);
  setTitle(main.querySelector("h1")?.textContent ?? "");
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
}

// Whatever a click starts and the server refuses ends here, so no handler needs its own `catch`.
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  notify(explain(event.reason));
});
addEventListener("hashchange", show);
show();
