// The play-by-play, and for narrow windows a ticker of its last lines. A line opens its rule.

/** @import { AnyCard, Line, Reference } from "#types" */
import { face } from "../cards.js";
import { fill, glossary, h } from "../dom.js";
import { openDialog } from "../overlays.js";
import { recall, remember } from "../stored.js";
import { cardNamed, withoutIds } from "../words.js";

const TICKER_LINES = 2;

export class Log {
  #lines = h("div");
  /** @type {Line[]} */
  #all = [];
  /** @type {Line[]} */
  #shown = [];
  #others = h("input", {
    type: "checkbox",
    checked: recall("other-games") === "on",
    onchange: () => {
      remember("other-games", this.#others.checked ? "on" : "off");
      this.tell(this.#all);
    },
  });
  filter = h(
    "label",
    { class: "log-filter", hidden: true },
    this.#others,
    "Tell the other games too",
  );
  ticker = h("p", { class: "ticker", "aria-hidden": true, onclick: () => this.element.focus() });
  element = h(
    "div",
    {
      class: "log",
      role: "log",
      tabindex: 0,
      "aria-label": "Play-by-play",
      onkeydown: (/** @type {KeyboardEvent} */ event) => this.#step(event),
    },
    this.#lines,
  );

  /** @param {string} match @param {Reference} reference @param {Map<string, AnyCard>} cards */
  constructor(match, { topics, keywords }, cards) {
    this.match = match;
    this.cards = cards;
    this.rules = new Map([...topics, ...keywords].map((topic) => [topic.key, topic]));
  }

  /**
   * Add only what is new, since a screen reader says whatever is added.
   * @param {Line[]} lines
   */
  tell(lines) {
    const told = lines.filter((line) => !line.routine && (this.#others.checked || !line.elsewhere));
    let kept = 0;
    const said = (/** @type {Line | undefined} */ line) => line && line.text + line.why;
    while (kept < told.length && said(told[kept]) === said(this.#shown[kept])) kept += 1;
    while (this.#lines.childNodes.length > kept) this.#lines.lastChild?.remove();
    // One by one, since a long match has more lines than a call can have arguments.
    for (const line of told.slice(kept)) this.#lines.append(this.#row(line));
    [this.#all, this.#shown] = [lines, told];
    this.filter.hidden = !lines.some((line) => line.elsewhere);
    fill(
      this.ticker,
      told.slice(-TICKER_LINES).map(({ text }) => h("span", {}, withoutIds(text, this.cards))),
    );
  }

  /** @param {Line} line */
  #row(line) {
    const { event, text, why } = line;
    const words = () => [
      withoutIds(text, this.cards),
      why && h("small", {}, " ", withoutIds(why, this.cards)),
    ];
    const rule = this.rules.get(line.rule ?? "");
    const acting = "card_id" in event ? this.cards.get(String(event.card_id)) : undefined;
    const card = acting ?? cardNamed(`${text} ${why}`, this.cards);
    const explain = () =>
      openDialog(
        "Why this happened",
        h(
          "div",
          { class: "explained" },
          card && face(this.match, card),
          h("div", { class: "stack" }, h("p", {}, words()), rule && glossary([rule])),
        ),
      );
    const opener = { type: "button", tabindex: -1, onclick: explain };
    return h(
      "p",
      { "data-kind": event.kind },
      rule || card ? h("button", opener, words()) : words(),
    );
  }

  /**
   * The log is one stop for Tab, and the arrows go from line to line.
   * @param {KeyboardEvent} event
   */
  #step(event) {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step) return;
    const buttons = [...this.#lines.querySelectorAll("button")];
    const at = buttons.findIndex((each) => each === document.activeElement);
    (at < 0 ? buttons.at(-1) : buttons[at + step])?.focus();
    event.preventDefault();
  }
}
