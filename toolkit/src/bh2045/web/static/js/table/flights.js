// Cards that change teams or are set aside fly across the table, which is not held up for them.

/** @import { KnownEvent, Line, State } from "#types" */
import { face } from "../cards.js";
import { isMotionWanted, paced } from "./action.js";

const FLIGHT_MS = 1400;
const GAP_MS = 140;
const MOST_AT_ONCE = 12;

/** @param {Line} line */
function journeys(line) {
  const event = /** @type {KnownEvent} */ (line.event);
  if (event.kind === "transferred")
    return [{ card: event.card, from: event.seat, to: `.bench[data-seat="${event.opponent}"]` }];
  if (event.kind !== "cards-moved" || event.code !== "aside") return [];
  const to = `[data-key="aside ${event.seat}"]`;
  return event.cards.map((card) => ({ card, from: event.seat, to }));
}

/** @param {Element} element */
function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { left: `${x + width / 2}px`, top: `${y + height / 2}px` };
}

/**
 * @param {HTMLElement} table As it is drawn after these lines.
 * @param {State} state
 * @param {Line[]} lines
 */
export function flyCards(table, state, lines) {
  if (!isMotionWanted()) return;
  const flights = lines.flatMap(journeys).slice(-MOST_AT_ONCE);
  for (const [index, { card, from, to }] of flights.entries()) {
    const start = table.querySelector(`.bench[data-seat="${from}"]`);
    const end = table.querySelector(to);
    if (!start || !end) continue;
    const picture = table.appendChild(face(state.id, card));
    picture.classList.add("flying");
    picture.ariaHidden = "true";
    const shown = { left: `${(100 * (index + 1)) / (flights.length + 1)}%`, top: "40%", scale: 1 };
    const frames = [
      { ...middleOf(start), scale: 0.2, opacity: 1 },
      { ...shown, offset: 0.25 },
      { ...shown, offset: 0.7 },
      { ...middleOf(end), scale: 0.2, opacity: 1 },
    ];
    const timing = {
      duration: paced(FLIGHT_MS),
      delay: paced(index * GAP_MS),
      easing: "ease-in-out",
    };
    picture.animate(frames, timing).onfinish = () => picture.remove();
  }
}
