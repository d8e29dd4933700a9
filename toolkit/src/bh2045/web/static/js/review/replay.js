// A finished match, to step through on the table.

/** @import { Judgement, Screen } from "#types" */
import * as api from "../api.js";
import { fill, h } from "../dom.js";
import { field, select } from "../forms.js";
import { replayRoute, reviewRoute } from "../routes.js";
import { Action, isWorthShowing } from "../table/action.js";
import { Board } from "../table/board.js";
import { flyCards } from "../table/flights.js";
import { nameOf, withoutIds } from "../words.js";
import { comparison } from "./judgement.js";

/** @type {Screen} */
export async function replayScreen([id, start, viewer], signal) {
  let wanted = Number(start) || 0;
  let seat = Number(viewer) || 0;
  /** @type {Judgement[]} */
  let judged = [];
  /** @type {Action | undefined} */
  let action;
  let latestRequest = 0;
  const [first, reference] = await Promise.all([
    api.position(id, wanted, { seat }),
    api.reference(id),
  ]);
  let state = first;
  const board = new Board(id, `Replay: ${state.title}`, reference);
  const caption = h("h2", { class: "prompt", "aria-live": "polite" });
  const remark = h("div", { class: "preview" });
  const slider = h("input", {
    type: "range",
    max: state.move_count,
    value: wanted,
    "aria-label": "Moves played",
    onchange: () => goTo(slider.valueAsNumber),
  });

  function draw() {
    const move = state.last_move;
    const who = move && (move.seat === null ? "The dealer" : nameOf(state, move.seat));
    const what = move ? `${who}: ${withoutIds(move.label, board.cards)}` : "The start of the match";
    fill(caption, h("small", {}, `Move ${state.position} of ${state.move_count} `), what);
    const blunder = judged.find(({ number, worst }) => worst && number === state.position);
    fill(
      remark,
      blunder && [
        h("p", {}, `${nameOf(state, blunder.seat)} is about to make a mistake.`),
        ...comparison(blunder),
      ],
    );
    board.draw(state, undefined, state.events);
    board.log.tell(state.events);
    history.replaceState(null, "", replayRoute(id, state.position ?? 0, seat));
  }

  /** @param {number} moves */
  async function goTo(moves) {
    wanted = Math.max(0, Math.min(state.move_count, moves));
    slider.valueAsNumber = wanted;
    const request = ++latestRequest;
    const isCurrent = () => request === latestRequest && !signal.aborted;
    action?.skip();
    const next = await api.position(id, wanted, { seat });
    if (!isCurrent()) return;
    const before = state;
    const isOneStep = wanted - 1 === before.position && before.seat === next.seat;
    state = next;
    if (isOneStep && isWorthShowing(before)) {
      action = new Action(board, before);
      await action.show(next.events, before.events.length);
    }
    if (!isCurrent()) return;
    draw();
    if (isOneStep) flyCards(board.element, next, next.events.slice(before.events.length));
  }

  /** @param {string} label @param {number} step */
  const stepper = (label, step) => h("button", { onclick: () => goTo(wanted + step) }, label);
  const viewers = state.players.filter(({ kind }) => kind !== "automatic");
  const chooser = select(
    viewers.map((each) => [String(each.seat), each.name]),
    String(seat),
    (value) => {
      seat = Number(value);
      return goTo(wanted);
    },
  );
  board.dock.ariaLabel = "Replay";
  fill(
    board.dock,
    caption,
    remark,
    h("div", { class: "stepper" }, stepper("Previous", -1), slider, stepper("Next", 1)),
  );
  fill(
    board.menu,
    field("Seen by", chooser),
    h("a", { class: "button", href: reviewRoute(id) }, "Back to the review"),
  );
  if (!signal.aborted) draw();
  // The replay works without the review, whose own screen reports any failure.
  api.review(id).then(
    ({ moves }) => {
      judged = moves;
      if (!signal.aborted && state.position === wanted) draw();
    },
    () => {},
  );
  return board.element;
}
