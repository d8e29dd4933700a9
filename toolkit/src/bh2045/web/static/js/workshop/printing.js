// Printing chosen cards. While the sheets are on the page, they are all that the printer gets.

import { dataAddress } from "../cards.js";
import { h } from "../dom.js";
import { sheets } from "./api.js";

/** @param {string} list @param {string[]} cards @param {AbortSignal} signal */
export async function printCards(list, cards, signal) {
  const pictures = (await sheets(list, cards)).map((svg) =>
    h("img", { src: dataAddress(svg), alt: "" }),
  );
  await Promise.all(pictures.map((picture) => picture.decode()));
  if (signal.aborted) return;
  document.querySelector(".sheets")?.remove();
  const element = document.body.appendChild(h("div", { class: "sheets" }, pictures));
  signal.addEventListener("abort", () => element.remove());
  print();
}
