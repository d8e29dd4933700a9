// After a match: the result, the worst moves and the box score.

/** @import { Judgement, Scene, Screen } from "#types" */
import * as api from "../api.js";
import { cardsById, face } from "../cards.js";
import { changes } from "../changes.js";
import { button, fill, h } from "../dom.js";
import { field, select } from "../forms.js";
import { matchRoute, replayRoute } from "../routes.js";
import { isTie, results } from "../table/results.js";
import { openTeams } from "../table/teams.js";
import { cardNamed, gameName, listsOf, nameOf, verdict } from "../words.js";
import { boxScore } from "./box-score.js";
import { graph } from "./graph.js";
import { comparison } from "./judgement.js";

/**
 * The card that was played beside the better one, since many cards share a name.
 * @param {Scene} scene
 * @param {Judgement} move
 */
function cardsCompared({ state, cards }, move) {
  const [played, best] = [move.played, move.best].map(({ label }) => cardNamed(label, cards));
  /** @param {typeof played} card @param {string} caption */
  const figure = (card, caption) =>
    card && h("figure", {}, face(state.id, card), h("figcaption", {}, caption));
  const figures =
    played === best
      ? [figure(played, "In both moves")]
      : [figure(played, "Played"), figure(best, "Better")];
  return h("div", { class: "compared" }, figures);
}

/** @param {Scene} scene @param {Judgement} move @param {string} route */
function mistake(scene, move, route) {
  const when = move.in_game ? gameName(scene.state, move.mini_game - 1) : "Between games";
  return h(
    "li",
    {},
    h("a", { href: route }, `${when}, at move ${move.number + 1}`),
    comparison(move),
    cardsCompared(scene, move),
  );
}

/** @param {Scene} scene @param {Judgement[]} judged @param {number} seat */
function chancesOf(scene, judged, seat) {
  const { state } = scene;
  // A move between games has the chance of the next one, so it is drawn only as a mistake.
  const moves = judged.filter((move) => move.seat === seat && (move.in_game || move.worst));
  const worst = moves.filter((move) => move.worst).toSorted((a, b) => b.loss - a.loss);
  const routeOf = (/** @type {Judgement} */ move) => replayRoute(state.id, move.number, seat);
  if (moves.length === 0) return [h("p", {}, "This player had no move to judge.")];
  return [
    graph(
      moves,
      worst,
      state.view.results.map((game) =>
        game.winner !== null ? Number(game.winner === seat) : isTie(game) ? 0.5 : null,
      ),
      routeOf,
      (game) => state.schedule[game - 1]?.number ?? game,
    ),
    h("h3", {}, "Worst moves"),
    worst.length
      ? h(
          "ol",
          { class: "mistakes" },
          worst.map((move) => mistake(scene, move, routeOf(move))),
        )
      : h("p", {}, "No move stands out as a mistake."),
  ];
}

const WAITING = "Judging the moves, which takes a few seconds for each mini-game…";

/**
 * Judging is slow, so this part fills itself in later.
 * @param {Scene} scene
 */
function chances(scene) {
  const { state } = scene;
  const content = h("div", { class: "stack" }, h("p", { role: "status" }, WAITING));
  api.review(state.id).then(
    ({ moves }) => {
      const seats = state.players
        .filter(({ kind }) => kind !== "automatic")
        .map(({ seat }) => seat);
      const first = state.seat ?? seats[0];
      const shown = h("div", { class: "stack" }, chancesOf(scene, moves, first));
      const show = (/** @type {string} */ seat) =>
        fill(shown, chancesOf(scene, moves, Number(seat)));
      const chooser = select(
        seats.map((seat) => [String(seat), nameOf(state, seat)]),
        String(first),
        show,
      );
      fill(content, field("Moves of", chooser), shown);
    },
    (error) => fill(content, h("p", { class: "problem", role: "alert" }, error.message)),
  );
  return content;
}

/** @type {Screen} */
export async function reviewScreen([id]) {
  const [state, reference] = await Promise.all([api.state(id), api.reference(id)]);
  if (state.status === "playing")
    throw new api.Refusal("not-now", "A match is reviewed once it is over.");
  return h(
    "div",
    { class: "page" },
    h("h1", {}, verdict(state)),
    h("p", { class: "lead" }, state.title, state.lists.length > 0 && `, with ${listsOf(state)}`),
    changes(state),
    h(
      "div",
      { class: "buttons" },
      h("a", { class: "button primary", href: replayRoute(id, 0, state.seat) }, "Watch the replay"),
      h(
        "a",
        { class: "button", href: api.recordAddress(id), download: true },
        "Download the record",
      ),
      button("Keep a team", () => openTeams(state)),
      h("a", { class: "button", href: matchRoute(id) }, "Go to the table"),
    ),
    state.view.results.length > 0 && h("div", { class: "panel" }, results(state)),
    h(
      "section",
      { class: "panel" },
      h("h2", {}, "Winning chances"),
      chances({ state, cards: cardsById(reference) }),
    ),
    h("section", { class: "panel" }, h("h2", {}, "Box score"), await boxScore(state)),
  );
}
