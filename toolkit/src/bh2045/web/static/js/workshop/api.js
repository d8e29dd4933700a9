// The workshop's requests.

/** @import { Body, CardList, Kept, Reply } from "#types" */
import { call } from "../api.js";

/** @typedef {Reply<"workshop/{kept_id}/pricing">} Pricing */

/** @param {string} id @param {string} rest */
const at = (id, rest = "") => `api/workshop/${encodeURIComponent(id)}${rest}`;

/** @type {() => Promise<Kept[]>} */
export const allKept = () => call("GET", "api/workshop");

/** @type {(list_id: string, replacing: string[]) => Promise<Kept>} */
export const keep = (list_id, replacing) =>
  call("POST", "api/workshop", {}, { list_id, replacing });

/** @type {(id: string) => Promise<Reply<"workshop/{kept_id}">>} */
export const open = (id) => call("GET", at(id));

/** @type {(id: string, title: string) => Promise<Kept>} */
export const rename = (id, title) => call("POST", at(id, "/name"), {}, { title });

/** @type {(id: string) => Promise<unknown>} */
export const remove = (id) => call("DELETE", at(id));

/** @type {(id: string, card: string) => Promise<unknown>} */
export const removeCard = (id, card) =>
  call("DELETE", at(id, `/cards/${encodeURIComponent(card)}`));

/** @type {(draft: Body<"workshop/drawings">) => Promise<CardList>} */
export const draw = (draft) => call("POST", "api/workshop/drawings", {}, draft);

/** @type {(draft: Body<"workshop/cards">) => Promise<Kept>} */
export const save = (draft) => call("POST", "api/workshop/cards", {}, draft);

/** @type {(search: Body<"cards">) => Promise<Reply<"cards", "post">>} */
export const search = (search) => call("POST", "api/cards", {}, search);

/** @type {(id: string, cards: string[]) => Promise<string[]>} */
export const sheets = (id, cards) => call("POST", at(id, "/sheets"), {}, { cards });

/** @type {(id: string, cards: string[]) => Promise<Pricing>} */
export const price = (id, cards) => call("POST", at(id, "/pricing"), {}, { cards });

/** @type {(id: string) => Promise<Pricing>} */
export const pricing = (id) => call("GET", at(id, "/pricing"));

/** @type {(id: string) => Promise<unknown>} */
export const cancelPricing = (id) => call("DELETE", at(id, "/pricing"));

/** @type {(kept: Kept) => string} */
export const downloadAddress = ({ list_id }) => `api/lists/${list_id}`;
