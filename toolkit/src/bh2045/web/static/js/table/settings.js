// How this browser likes to play.

/** @import { Setting } from "../stored.js" */
import { canNotify, isNotifying } from "../attention.js";
import { fill, h } from "../dom.js";
import { field, select, tile } from "../forms.js";
import { openDialog } from "../overlays.js";
import { isOn, recall, remember } from "../stored.js";
import { forgetTipsRead } from "./tips.js";

/** @type {[string, string][]} */
const SPEEDS = [
  ["slow", "Slow"],
  ["on", "Normal"],
  ["fast", "Fast"],
  ["off", "Off"],
];

function notifications() {
  const problem = h("small", { class: "problem", role: "alert" });
  const onchange = async (/** @type {{ target: HTMLInputElement }} */ { target }) => {
    const isWanted = target.checked;
    remember("notifications", isWanted ? "on" : "off");
    if (isWanted) await Notification.requestPermission();
    target.checked = isNotifying();
    fill(problem, isWanted && !target.checked && "Your browser does not allow them for this site.");
  };
  const help = canNotify()
    ? "Say when it is your turn, while this tab is open behind others."
    : "A browser allows these only over HTTPS. The tab's title still says when it is your turn.";
  return [
    tile("Notifications", help, { checked: isNotifying(), disabled: !canNotify(), onchange }),
    problem,
  ];
}

/** @param {() => unknown} redraw */
export function openSettings(redraw) {
  /** @param {Setting} setting @param {string} title @param {string} help */
  const toggle = (setting, title, help) => {
    const onchange = () => {
      remember(setting, isOn(setting) ? "off" : "on");
      if (setting === "tips") forgetTipsRead();
      redraw();
    };
    return tile(title, help, { checked: isOn(setting), onchange });
  };
  openDialog(
    "Settings",
    toggle(
      "confirmation",
      "Confirm moves",
      "Show what a move will do first. Without this, a tap plays it.",
    ),
    toggle(
      "tips",
      "Tips",
      "Explain each kind of decision once. Turn this off and on to start again.",
    ),
    notifications(),
    field(
      "Animation",
      select(SPEEDS, recall("animation") || "on", (speed) => remember("animation", speed)),
      "There is none if your system asks for reduced motion.",
    ),
  );
}
