// One seat's chance of winning each game, move by move, with its worst moves numbered.

/** @import { Judgement } from "#types" */
import { h, svg } from "../dom.js";
import { percent } from "../words.js";

/** @typedef {{ index: number, chance: number }} Point */

/**
 * @param {Judgement[]} moves One seat's, in order.
 * @param {Judgement[]} worst
 * @param {(number | null)[]} endings For each game, 1 if the seat won it, 0.5 for a tie, or 0.
 * @param {(move: Judgement) => string} routeOf
 * @param {(game: number) => number} numberOf What the play-by-play calls a game of the match.
 */
export function graph(moves, worst, endings, routeOf, numberOf) {
  // Places are percentages, so that the graph fills any width and its lettering keeps its size.
  const x = (/** @type {number} */ index) => `${(100 * (index + 0.5)) / moves.length}%`;
  const y = (/** @type {number} */ chance) => `${100 * (1 - chance)}%`;

  /** @param {string} look @param {Point} from @param {Point} to */
  const segment = (look, from, to) =>
    svg("line", {
      class: look,
      x1: x(from.index),
      y1: y(from.chance),
      x2: x(to.index),
      y2: y(to.chance),
    });

  const grid = [0, 0.5, 1].flatMap((chance) => [
    svg("line", { class: "grid", x1: 0, x2: "100%", y1: y(chance), y2: y(chance) }),
    svg("text", { class: "axis", x: -6, y: y(chance), dy: 4 }, percent(chance)),
  ]);
  const games = new Set(moves.filter((move) => move.in_game).map((move) => move.mini_game));
  const course = [...games].flatMap((game) => {
    const points = moves.flatMap(({ in_game, mini_game, played }, index) =>
      in_game && mini_game === game ? { index, chance: played.chance } : [],
    );
    const lines = points.map((to, n) => segment("course", points[n - 1] ?? to, to));
    const [last, ending] = [points[points.length - 1], endings[game - 1] ?? null];
    if (ending !== null)
      lines.push(segment("ending", last, { index: last.index + 0.5, chance: ending }));
    const edge = x(points[0].index - 0.5);
    return [
      svg("line", { class: "grid", x1: edge, x2: edge, y1: 0, y2: "100%" }),
      svg("text", { x: edge, y: "100%", dx: 2, dy: 18 }, numberOf(game)),
      ...lines,
    ];
  });
  const marks = worst.map((move, rank) => {
    const [cx, cy] = [x(moves.indexOf(move)), y(move.played.chance)];
    return svg(
      "a",
      {
        class: "mistake",
        href: routeOf(move),
        "aria-label": `Mistake ${rank + 1}: ${move.played.label}`,
      },
      svg("line", { x1: cx, x2: cx, y1: y(move.best.chance), y2: cy }),
      svg("circle", { cx, cy, r: 11 }),
      svg("text", { x: cx, y: cy, dy: 4.5 }, rank + 1),
    );
  });
  const label = "The chance of winning each game, after each move";
  return h(
    "figure",
    { class: "graph" },
    svg("svg", { role: "group", "aria-label": label }, grid, course, marks),
    h(
      "figcaption",
      {},
      `${label}, judged by what the player knew. The games are numbered along the bottom, and a dotted line leads to each result.`,
    ),
  );
}
