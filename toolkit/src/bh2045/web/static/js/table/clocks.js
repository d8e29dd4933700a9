// How long each player has left, and the offer to replace one who is away.

/** @import { Clock, State } from "#types" */
import * as api from "../api.js";
import { button, fill, h } from "../dom.js";
import { duration, nameOf } from "../words.js";

const TICK_MS = 1000;
const HURRY_SECONDS = 20;

/** @param {number} seconds */
function countdown(seconds) {
  const whole = Math.max(0, Math.ceil(seconds));
  if (whole >= 3600) return duration(whole);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

export class Clocks {
  element = h("div", { class: "clocks" });
  /** @type {Clock[]} */
  #clocks = [];
  /** @type {State | undefined} */
  #state;
  #fetched = 0;
  #shown = "";

  /** @param {(seat: number) => unknown} replace @param {AbortSignal} signal */
  constructor(replace, signal) {
    this.replace = replace;
    const timer = setInterval(() => this.#draw(), TICK_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  /** @param {State} state */
  async follow(state) {
    this.#state = state;
    const hasOthers = state.players.some(
      ({ kind, seat }) => kind === "person" && !state.held_seats.includes(seat),
    );
    const matters = state.status === "playing" && (state.clock || hasOthers);
    // The feed reports a lost connection, and the next change asks again.
    const clocks = matters ? await api.clocks(state.id).catch(() => []) : [];
    if (this.#state !== state) return;
    [this.#clocks, this.#fetched] = [clocks, Date.now()];
    this.#draw();
  }

  /** @param {State} state @param {Clock} clock */
  #line(state, { seat, seconds_left, seconds_until_away, missed }) {
    const passed = (Date.now() - this.#fetched) / 1000;
    const [mine, { joined }] = [state.held_seats.includes(seat), state.players[seat]];
    const name = mine && state.my_seats.length === 1 ? "You" : nameOf(state, seat);
    const left = seconds_left === null ? null : seconds_left - passed;
    const isAway = !mine && state.my_seats.length > 0 && seconds_until_away <= passed;
    const words = [
      left !== null && `${name}: ${countdown(left)} left.`,
      missed && `Time ran out, so a bot made the last move for ${name === "You" ? "you" : name}.`,
      isAway &&
        `${name} ${joined ? "has been away" : "has had no player"} for over ${duration(state.patience)}.`,
    ];
    const text = words.filter(Boolean).join(" ");
    return {
      seat,
      text,
      isAway,
      isUrgent: left !== null && left < HURRY_SECONDS,
    };
  }

  #draw() {
    const state = this.#state;
    if (!state) return;
    const lines = this.#clocks.map((each) => this.#line(state, each)).filter(({ text }) => text);
    // A button that is drawn anew under the pointer would lose its click.
    const shape = JSON.stringify(lines.map(({ seat, isAway }) => [seat, isAway]));
    if (shape !== this.#shown) {
      this.#shown = shape;
      const rows = lines.map(({ seat, isAway }) =>
        h(
          "p",
          {},
          h("span", { role: "timer" }),
          isAway && button("Let a bot play", () => this.replace(seat)),
        ),
      );
      fill(this.element, rows);
    }
    this.element.querySelectorAll("span").forEach((span, n) => {
      span.textContent = lines[n].text;
      span.classList.toggle("problem", lines[n].isUrgent);
    });
  }
}
