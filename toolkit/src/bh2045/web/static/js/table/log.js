// The play-by-play, and for narrow windows a ticker of its last lines.

/** @import { AnyCard, Line } from "#types" */
import { fill, h } from "../dom.js";
import { withoutIds } from "../words.js";

const TICKER_LINES = 2;

export class Log {
  #lines = h("div");
  ticker = h("p", { class: "ticker", "aria-hidden": true });
  element = h(
    "div",
    { class: "log", role: "log", tabindex: 0, "aria-label": "Play-by-play" },
    this.#lines,
  );

  /** @param {Map<string, AnyCard>} cards */
  constructor(cards) {
    this.cards = cards;
  }

  /**
   * Add only what is new, since a screen reader says whatever is added.
   * @param {Line[]} lines
   */
  tell(lines) {
    const told = lines
      .filter((line) => !line.routine)
      .map(({ event, text }) => ({ kind: event.kind, text: withoutIds(text, this.cards) }));
    const shown = this.#lines.childNodes;
    let kept = 0;
    while (kept < told.length && told[kept].text === shown[kept]?.textContent) kept += 1;
    while (shown.length > kept) this.#lines.lastChild?.remove();
    // One by one, since a long match has more lines than a call can have arguments.
    for (const { kind, text } of told.slice(kept))
      this.#lines.append(h("p", { "data-kind": kind }, text));
    fill(
      this.ticker,
      told.slice(-TICKER_LINES).map(({ text }) => h("span", {}, text)),
    );
  }
}
