// Having the lab price some cards, and saying what it found.

/** @import { Card, Price } from "#types" */
import { Refusal } from "../api.js";
import { button, fill, h } from "../dom.js";
import { percent } from "../words.js";
import * as api from "./api.js";

const POLL_MS = 700;

/** @param {Card} card @param {Price} price */
export function priceTag({ cost }, { fair, low, high }) {
  const standing = (cost ?? 0) < low ? "Underpriced" : (cost ?? 0) > high ? "Overpriced" : "Fair";
  return h(
    "p",
    { class: "price" },
    h("span", { class: standing === "Fair" ? "badge fair" : "badge gold" }, standing),
    ` Fair cost ${fair} (${low} to ${high})`,
  );
}

/**
 * A progress bar, which shows while the lab runs on a list.
 * @param {string} id @param {api.Pricing} now @param {() => unknown} finished @param {AbortSignal} signal
 */
export function pricingBar(id, now, finished, signal) {
  const bar = h("progress", { "aria-label": "Pricing" });
  const words = h("span");
  const cancel = button("Cancel", () => api.cancelPricing(id));
  const running = h("div", { class: "pricing" }, words, bar, cancel);
  const element = h("div", { class: "progress" });

  /** @param {api.Pricing} first */
  async function follow(first) {
    let pricing = first;
    if (pricing.status !== "idle") fill(element, running);
    while (pricing.status !== "idle" && !signal.aborted) {
      bar.value = pricing.done;
      fill(
        words,
        pricing.status === "waiting"
          ? "Waiting for the lab…"
          : `Bots are playing your cards: ${percent(pricing.done)}`,
      );
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      pricing = await api.pricing(id).catch((error) => {
        if (error instanceof Refusal && error.code === "offline") return pricing;
        throw error;
      });
    }
    fill(element, pricing.problem && h("p", { class: "problem", role: "alert" }, pricing.problem));
    if (first.status !== "idle" && !signal.aborted) await finished();
  }

  follow(now);
  return { element, start: (/** @type {string[]} */ cards) => api.price(id, cards).then(follow) };
}
