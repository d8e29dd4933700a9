// Cards on the page. The server draws them, and they are described here for screen readers.

/** @import { AnyCard, Reference } from "#types" */
import { pictureAddress } from "./api.js";
import { h } from "./dom.js";
import { openDialog } from "./overlays.js";
import { titled } from "./words.js";

/** @param {Reference} reference @returns {Map<string, AnyCard>} */
export function cardsById({ cards, special_cards }) {
  return new Map([...cards, ...special_cards].map((card) => [card.id, card]));
}

/** @param {AnyCard} card */
export function describe(card) {
  if ("kind" in card) return `${card.name}, ${card.kind}. ${card.text}`;
  const facts = [
    card.name,
    titled(card.type),
    card.speed,
    card.hits.length ? `hits ${card.hits.join(" ")}` : "no hits",
    card.cost !== null && `cost ${card.cost}`,
    `revenue ${card.revenue}`,
    card.pinch_hit && "Pinch Hit icon",
  ];
  return `${facts.filter(Boolean).join(", ")}. ${card.text}`.trim();
}

/** @param {AnyCard} card @param {string} src */
export function picture(card, src) {
  return h("img", { class: "card", src, alt: describe(card), draggable: "false" });
}

/** @param {string} svg */
export const dataAddress = (svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/** @param {{ card: AnyCard, svg: string }} drawn */
export const drawing = ({ card, svg }) => picture(card, dataAddress(svg));

/** @param {string} match @param {AnyCard} card */
export function face(match, card) {
  // The browser keeps pictures, so a card that has changed needs another address.
  const edition = [...JSON.stringify(card)].reduce(
    (sum, c) => (31 * sum + c.charCodeAt(0)) >>> 0,
    0,
  );
  return picture(card, `${pictureAddress(match, card.id)}?edition=${edition}`);
}

/** @param {string} match @param {AnyCard} card */
export function enlarge(match, card) {
  openDialog(card.name, h("div", { class: "enlarged" }, face(match, card)));
}

/** @param {HTMLElement[]} cards */
export function gallery(cards) {
  return h(
    "ul",
    { class: "gallery" },
    cards.map((card) => h("li", {}, card)),
  );
}
