// One seat's chance of winning each game, move by move, with its worst moves numbered.

/** @import { Judgement } from "#types" */
import { h, svg } from "../dom.js";
import { percent } from "../words.js";

/** @param {Judgement[]} moves One seat's, in order. @param {Judgement[]} worst @param {(move: Judgement) => string} routeOf */
export function graph(moves, worst, routeOf) {
  // Places are percentages, so that the graph fills any width and its lettering keeps its size.
  const x = (/** @type {number} */ index) => `${(100 * (index + 0.5)) / moves.length}%`;
  const y = (/** @type {number} */ chance) => `${100 * (1 - chance)}%`;

  const grid = [0, 0.5, 1].flatMap((chance) => [
    svg("line", { class: "grid", x1: 0, x2: "100%", y1: y(chance), y2: y(chance) }),
    svg("text", { class: "axis", x: -6, y: y(chance), dy: 4 }, percent(chance)),
  ]);
  const course = moves.flatMap((move, index) => {
    if (!move.in_game) return [];
    const last = moves.findLastIndex((each, n) => n < index && each.in_game);
    const previous = moves[last];
    const [x2, y2] = [x(index), y(move.played.chance)];
    if (previous?.mini_game === move.mini_game) {
      return svg("line", {
        class: "course",
        x1: x(last),
        y1: y(previous.played.chance),
        x2,
        y2,
      });
    }
    const edge = x(index - 0.5);
    return [
      svg("line", { class: "grid", x1: edge, x2: edge, y1: 0, y2: "100%" }),
      svg("text", { x: edge, y: "100%", dx: 2, dy: 18 }, move.mini_game),
      svg("line", { class: "course", x1: x2, y1: y2, x2, y2 }),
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
      `${label}, judged by what the player knew. The games are numbered along the bottom.`,
    ),
  );
}
