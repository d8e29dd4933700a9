// Every request to the server goes through here. /openapi.json describes each route.

/** @import { Body, Reply, State } from "#types" */
import { fullAddress } from "./routes.js";
import { browserKey } from "./stored.js";

/** @typedef {{ seat?: number | null, cursor?: State["cursor"] }} Viewpoint */
/** @typedef {Record<string, string | string[] | number | null | undefined>} Query */

/** The server's refusal, or its silence. The message is a sentence for the user. */
export class Refusal extends Error {
  /** @param {string} code @param {string} message @param {string} [needs] A missing list. */
  constructor(code, message, needs) {
    super(message);
    this.code = code;
    this.needs = needs;
  }
}

/** @param {string} method @param {string} path @param {Query} query @param {object} [body] */
export async function call(method, path, query = {}, body) {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    for (const each of [value ?? []].flat()) search.append(name, String(each));
  }
  const isFile = body instanceof Blob;
  const headers = {
    "Bh2045-Key": browserKey(),
    "Content-Type": isFile ? "application/octet-stream" : "application/json",
  };
  let response, reply;
  try {
    const content = isFile ? body : JSON.stringify(body);
    response = await fetch(fullAddress(`${path}?${search}`), { method, headers, body: content });
    reply = await response.json();
  } catch {
    throw new Refusal("offline", "The server cannot be reached. Try again in a moment.");
  }
  if (!response.ok) throw new Refusal(reply.code, reply.message, reply.needs);
  return reply;
}

/** @param {string} id @param {string} rest */
function at(id, rest = "") {
  return `api/matches/${encodeURIComponent(id)}${rest}`;
}

/** @type {(selection: Body<"catalogue">) => Promise<Reply<"catalogue", "post">>} */
export const catalogue = (selection) => call("POST", "api/catalogue", {}, selection);

/** @type {(setup: Body<"matches">) => Promise<State>} */
export const start = (setup) => call("POST", "api/matches", {}, setup);

/** @type {(skip: number) => Promise<Reply<"matches">>} */
export const matches = (skip) => call("GET", "api/matches", { skip });

/** @type {(file: File) => Promise<Reply<"lists", "post">>} */
export const uploadList = (file) => call("POST", "api/lists", { name: file.name }, file);

/** @type {(file: File) => Promise<Reply<"teams", "post">>} */
export const uploadTeam = (file) => call("POST", "api/teams", { name: file.name }, file);

/** @type {(file: File, lists: string[]) => Promise<State>} */
export const openRecord = (file, lists) => call("POST", "api/records", { lists }, file);

/** @type {(id: string, guest: Body<"matches/{match_id}/join">) => Promise<State>} */
export const join = (id, guest) => call("POST", at(id, "/join"), {}, guest);

/** @type {(id: string, invitation: string) => Promise<Reply<"matches/{match_id}/invitation", "post">>} */
export const invitation = (id, invitation) =>
  call("POST", at(id, "/invitation"), {}, { invitation });

/** @type {(id: string, seat: number, to: "bot" | "invitation" | "me") => Promise<State>} */
export const handOver = (id, seat, to) => call("POST", at(id, `/seats/${seat}`), {}, { to });

/** @type {(id: string) => Promise<Reply<"matches/{match_id}/clocks">>} */
export const clocks = (id) => call("GET", at(id, "/clocks"));

/** @type {(id: string) => Promise<unknown>} */
export const remove = (id) => call("DELETE", at(id));

/** @type {(key: string) => Promise<unknown>} */
export const takeOverKey = (key) => call("POST", "api/key", {}, { key });

/** @type {(id: string, from?: Viewpoint) => Promise<State>} */
export const state = (id, from) => call("GET", at(id), from);

/** @type {(id: string, move: Body<"matches/{match_id}/moves">, from: Viewpoint) => Promise<State>} */
export const play = (id, move, from) => call("POST", at(id, "/moves"), from, move);

/** @type {(id: string, version: number, from: Viewpoint) => Promise<State>} */
export const undo = (id, version, from) => call("POST", at(id, "/undo"), from, { version });

/** @type {(id: string, from: Viewpoint) => Promise<State>} */
export const resign = (id, from) => call("POST", at(id, "/resignation"), from);

/** @type {(id: string) => Promise<State>} */
export const rematch = (id) => call("POST", at(id, "/rematch"));

/** @type {(id: string, moves: number, from: Viewpoint) => Promise<State>} */
export const position = async (id, moves, from) => ({
  ...(await call("GET", at(id, `/positions/${moves}`), from)),
  position: moves,
});

/** @type {(state: State) => Promise<Reply<"matches/{match_id}/previews">>} */
export const previews = ({ id, seat }) => call("GET", at(id, "/previews"), { seat });

/** @type {(state: State) => Promise<Reply<"matches/{match_id}/hints">>} */
export const hints = ({ id, seat }) => call("GET", at(id, "/hints"), { seat });

/** @type {(state: State) => Promise<Reply<"matches/{match_id}/piles">>} */
export const piles = ({ id, seat, position }) =>
  call("GET", at(id, position === undefined ? "/piles" : `/positions/${position}/piles`), { seat });

/** @type {(id: string) => Promise<Reply<"matches/{match_id}/reference">>} */
export const reference = (id) => call("GET", at(id, "/reference"));

/** @type {(id: string) => Promise<Reply<"matches/{match_id}/box-score">>} */
export const boxScore = (id) => call("GET", at(id, "/box-score"));

/** @type {(id: string) => Promise<Reply<"matches/{match_id}/review">>} */
export const review = (id) => call("GET", at(id, "/review"));

/** @type {(id: string, card: string) => string} */
export const pictureAddress = (id, card) => at(id, `/cards/${encodeURIComponent(card)}.svg`);

/** @type {(id: string) => string} */
export const recordAddress = (id) => at(id, "/record");

/** @type {(id: string, seat: number) => string} */
export const teamAddress = (id, seat) => at(id, `/teams/${seat}`);

/**
 * Hear of each new version of a match, until the stream breaks or is closed.
 * @param {string} id
 * @param {(version: number) => void} onVersion
 * @param {() => void} onBreak
 * @returns {() => void} Closes the stream.
 */
export function listen(id, onVersion, onBreak) {
  const stream = new EventSource(at(id, "/stream"));
  stream.onmessage = (message) => onVersion(JSON.parse(message.data).version);
  stream.onerror = () => {
    stream.close();
    onBreak();
  };
  return () => stream.close();
}
