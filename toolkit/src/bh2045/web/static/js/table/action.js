// Shows events one after another, on a copy of the last position: cards land and runners run.

/** @import { KnownEvent, Line, Side, Speed, State } from "#types" */
/** @import { Board } from "./board.js" */
import { h } from "../dom.js";
import { isOn, recall } from "../stored.js";
import { counted } from "../words.js";
import { BASES, runner } from "./tokens.js";

const BEAT_MS = 550;
const BASE_MS = 300;

/** @typedef {{ start: number, end: number, speed: Speed }} Path */

export function isMotionWanted() {
  const isReduced = matchMedia("(prefers-reduced-motion: reduce)").matches;
  return isOn("animation") && !isReduced && !document.hidden;
}

/** @param {number} duration At the normal speed. */
export function paced(duration) {
  return duration * ({ slow: 1.7, fast: 0.45 }[recall("animation")] ?? 1);
}

/**
 * Whether there is a mini-game for the viewer to watch.
 * @param {State} before
 */
export function isViewersGame({ view, seat, buying }) {
  return (seat === null || view.seats.includes(seat)) && view.stage !== null && !buying;
}

/** @param {State} before */
export const isWorthShowing = (before) => isMotionWanted() && isViewersGame(before);

/**
 * Take cards from wherever they are seen on a side.
 * @param {Side} side @param {{ id: string }[]} cards
 */
function takeOut(side, cards) {
  const stays = (/** @type {{ id: string }} */ card) => cards.every(({ id }) => id !== card.id);
  side.hand = side.hand.filter(stays);
  side.in_play = side.in_play.filter(stays);
  side.aside = side.aside?.filter(stays);
  if (side.on_deck && !stays(side.on_deck)) side.on_deck = null;
}

export class Action {
  #isSkipped = !isMotionWanted();
  /** @type {Animation[]} */
  #animations = [];

  /** @param {Board} board @param {State} before */
  constructor(board, before) {
    this.board = board;
    this.state = structuredClone(before);
  }

  skip() {
    this.#isSkipped = true;
    for (const animation of this.#animations) animation.finish();
  }

  /**
   * Show the lines from `first` on, to the end of the mini-game. `state` follows even if they are
   * skipped.
   * @param {Line[]} lines
   * @param {number} first
   * @returns {Promise<number | undefined>} The place of the line that ends the mini-game.
   */
  async show(lines, first) {
    for (let index = first; index < lines.length; index += 1) {
      const event = /** @type {KnownEvent} */ (lines[index].event);
      if (!this.#isSkipped) this.board.log.tell(lines.slice(0, index + 1));
      if (event.kind === "mini-game-ended") {
        const { seats, runs } = event.result;
        seats.forEach((seat, n) => (this.state.view.sides[seat].runs = runs[n]));
        return index;
      }
      if ("seat" in event && this.state.view.seats.includes(event.seat))
        await this.#showOne(event, this.state.view.sides[event.seat]);
    }
    return undefined;
  }

  /** @param {string} text */
  announce(text) {
    return this.#banner(this.board.fields, text, 4 * BEAT_MS);
  }

  #draw() {
    if (!this.#isSkipped) this.board.draw(this.state);
  }

  /** @param {KnownEvent} event @param {Side} side */
  async #showOne(event, side) {
    switch (event.kind) {
      case "pinch-hit":
      case "transferred":
        takeOut(side, [event.card]);
        return this.#draw();
      case "cards-moved":
        takeOut(side, event.cards);
        if (event.code === "aside") side.aside?.push(...event.cards);
        if (event.code === "in-play") side.in_play.push(...event.cards);
        if (event.code === "hand" && side.seat === this.state.seat) side.hand.push(...event.cards);
        return this.#draw();
      case "card-played":
        takeOut(side, [event.card]);
        side.in_play.push(event.card);
        side.hand_size = Math.max(0, side.hand_size - 1);
        return this.#arrive(side, ".last-card .card");
      case "save-shown":
        side.save_card = event.card;
        return this.#arrive(side, ".last-card .card");
      case "threats-placed":
        side.threats = [...event.threats];
        side.threat_speed = event.speed ?? side.threat_speed;
        return this.#arrive(side, ".threats");
      case "threats-changed":
        side.threats = [...event.after];
        return this.#arrive(side, ".threats");
      case "runner-removed":
        await this.#animate(
          this.#find(side.seat, `[data-base="${event.base}"]`),
          { opacity: 0 },
          BEAT_MS,
        );
        side.bases[event.base - 1] = null;
        return this.#draw();
      case "batted":
        if (!event.immediate) side.threats.shift();
        return this.#run(side, event);
      case "runners-moved":
        return this.#run(side, event);
    }
  }

  /** @param {Side} side @param {string} selector */
  #arrive(side, selector) {
    this.#draw();
    const frames = [
      { scale: 1.25, opacity: 0 },
      { scale: 1, opacity: 1, offset: 0.4 },
    ];
    return this.#animate(this.#find(side.seat, selector), frames, BEAT_MS);
  }

  /** @param {Side} side @param {{ paths?: Path[], bases: Side["bases"], runs: number }} event */
  async #run(side, { paths = [], bases, runs }) {
    this.#draw();
    const diamond = this.#isSkipped ? null : this.#find(side.seat, ".diamond");
    const duration = BASE_MS * (1 + Math.max(0, ...paths.map(({ start, end }) => end - start)));
    const running = paths.map(({ start, end, speed }) => {
      diamond?.querySelector(`[data-base="${start}"]`)?.remove();
      const element = diamond?.appendChild(runner(speed, end));
      return this.#animate(element, BASES.slice(start, end + 1), duration);
    });
    await Promise.all(running);
    side.bases = [...bases];
    side.runs += runs;
    this.#draw();
    if (runs)
      await this.#banner(this.#find(side.seat, ".diamond"), `${counted(runs, "run")} in!`, BEAT_MS);
  }

  /** @param {Element | null} parent @param {string} text @param {number} duration */
  async #banner(parent, text, duration) {
    if (this.#isSkipped) return;
    const banner = parent?.appendChild(h("p", { class: "banner", "aria-hidden": true }, text));
    await this.#animate(banner, [{ scale: 0.6 }, { scale: 1, offset: 0.1 }], duration);
    banner?.remove();
  }

  /** @param {number} seat @param {string} selector */
  #find(seat, selector) {
    return this.board.fields.querySelector(`[data-seat="${seat}"] ${selector}`);
  }

  /**
   * @param {Element | null | undefined} element
   * @param {Keyframe[] | PropertyIndexedKeyframes} frames
   * @param {number} duration
   */
  async #animate(element, frames, duration) {
    if (!element || this.#isSkipped) return;
    const animation = element.animate(frames, { duration: paced(duration), easing: "ease-in-out" });
    this.#animations.push(animation);
    await animation.finished;
  }
}
