// What stands beside the play: links to share, the rules, settings and resignation.

/** @import { Reference, State } from "#types" */
/** @import { Setting } from "../stored.js" */
import { button, glossary, h } from "../dom.js";
import { tile } from "../forms.js";
import { openDialog } from "../overlays.js";
import { openBoxScore } from "../review/box-score.js";
import { isOn, remember } from "../stored.js";
import { isShared } from "./curtain.js";
import { openLinks } from "./links.js";
import { forgetTipsRead } from "./tips.js";
import { runnerToken } from "./tokens.js";

/** @param {State} state @param {Reference} reference */
function openRules({ tip }, reference) {
  const speeds = /** @type {const} */ (["slow", "average", "fast"]);
  openDialog(
    "How to play",
    glossary([...(tip ? [{ title: "This decision", text: tip }] : []), ...reference.how_to_play]),
    h(
      "p",
      { class: "legend" },
      speeds.map((speed) => h("span", {}, runnerToken(speed), speed)),
    ),
    h("p", {}, "A card's gold coin is the revenue that it earns. Its dark flag is what it costs."),
    h(
      "p",
      {},
      "With a keyboard, the arrow keys go from piece to piece, Enter picks one and then makes the move, and Escape goes back.",
    ),
    h("details", {}, h("summary", {}, "More rules"), glossary(reference.topics)),
    h("details", {}, h("summary", {}, "Actions"), glossary(reference.keywords)),
  );
}

/** @param {() => unknown} redraw */
function openSettings(redraw) {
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
      "tips",
      "Tips",
      "Explain each kind of decision once. Turn this off and on to start again.",
    ),
    toggle(
      "animation",
      "Animation",
      "Show the runners run, unless your system asks for reduced motion.",
    ),
  );
}

/** @param {() => unknown} resign */
function openResignation(resign) {
  const confirm = () => {
    dialog.close();
    return resign();
  };
  const dialog = openDialog(
    "Resign?",
    h("p", {}, "This gives up the whole match, and cannot be undone."),
    button("Resign the match", confirm, { class: "danger" }),
  );
}

/**
 * @param {State} state
 * @param {Reference} reference
 * @param {{ resign(): unknown, redraw(): unknown, hide(): unknown }} commands
 */
export function menu(state, reference, { resign, redraw, hide }) {
  const canResign = state.status === "playing" && state.seat !== null;
  return [
    button("Rules", () => openRules(state, reference)),
    button("Box score", () => openBoxScore(state)),
    button("Share", () => openLinks(state)),
    button("Settings", () => openSettings(redraw)),
    isShared(state) && button("Hide", hide, { "aria-label": "Hide my cards" }),
    canResign && button("Resign", () => openResignation(resign)),
  ];
}
