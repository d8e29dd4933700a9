// Short names for the server's types, which `npm run check` generates from its OpenAPI description.

import type { components, paths } from "#openapi";
import type { Choice } from "./table/choice.js";

type Schemas = components["schemas"];
type Json<T> = T extends { content: { "application/json": infer Content } } ? Content : never;
type Route = keyof paths extends infer Path
  ? Path extends `/api/${infer Rest}`
    ? Rest
    : never
  : never;

/** What a route takes. */
export type Body<R extends Route> = paths[`/api/${R}`]["post"] extends { requestBody?: infer B }
  ? Json<B>
  : never;

/** What a route gives when it succeeds. */
export type Reply<
  R extends Route,
  Method extends "get" | "post" = "get",
> = paths[`/api/${R}`][Method] extends { responses: { 200: infer Success } }
  ? Json<Success>
  : never;

export type AnyCard = Schemas["Card"] | Schemas["SpecialCard"];
export type BoxScore = Schemas["BoxScore"];
export type Catalogue = Schemas["Catalogue"];
export type Card = Schemas["Card"];
export type CardList = Schemas["CardList"];
export type Clock = Schemas["Clock"];
export type Fixture = Schemas["Fixture"];
export type FoundCard = Schemas["FoundCard"];
export type Hint = Schemas["Hint"];
export type Judgement = Schemas["Judged"];
export type Kept = Schemas["Kept"];
export type KnownEvent = Schemas["KnownEvent"];
export type Line = Schemas["Told"];
export type Offer = Schemas["Offer"];
export type Option = Schemas["OptionEntry"];
export type Preview = Schemas["Preview"];
export type Price = Schemas["Price"];
export type Reference = Schemas["Reference"];
export type Result = Schemas["Result"];
export type Row = Required<Schemas["Row"]>;
export type Seat = Schemas["NewSeat"];
export type Series = Schemas["SeriesView"];
export type Side = Schemas["SideView"];
export type Speed = Schemas["Speed"];
export type TeamFile = Schemas["TeamFile"];
export type Worth = Schemas["Worth"];

/** In a replay, `position` is how many moves have been made. */
export type State = Schemas["State"] & { position?: number };

/** Makes a screen from the parts of its address. The signal fires when the user leaves it. */
export type Screen = (parts: string[], signal: AbortSignal) => Promise<HTMLElement>;

/** All that the table is drawn from. */
export interface Scene {
  state: State;
  choice?: Choice;
  cards: Map<string, AnyCard>;
  /** The play-by-play so far, where the table shows what follows from it. */
  lines?: Line[];
  reference?: Reference;
}
