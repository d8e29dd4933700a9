// The match with real cards. This browser keeps it, and the server works out what follows.

/** @import { Body, Reply } from "#types" */
import { call } from "../api.js";
import { recall, remember } from "../stored.js";

/** @typedef {Body<"companion">} RealMatch */
/** @typedef {Reply<"companion", "post">} Following */

/** @returns {RealMatch | null} */
export function keptMatch() {
  return JSON.parse(recall("companion") || "null");
}

/**
 * Keep a match, if the server can follow it.
 * @param {RealMatch} match
 * @returns {Promise<Following>}
 */
export async function follow(match) {
  const following = await call("POST", "api/companion", {}, match);
  remember("companion", JSON.stringify({ ...match, entries: following.entries }));
  return following;
}

/** @type {(match: RealMatch) => Promise<Reply<"companion/hints", "post">>} */
export const hint = (match) => call("POST", "api/companion/hints", {}, match);
