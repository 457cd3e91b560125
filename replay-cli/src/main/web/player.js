// Which turn and phase are shown, and how they move on. Everything else listens for "turn" and "state".
import { WHOLE_TURN, page } from "./data.js";

/** Turns a second. */
export const SPEEDS = [1, 2, 4, 8, 16, 32, 64, 128];

const STEP_MILLIS = 220;
const LONGEST_GLIDE_MILLIS = 400;

/** A glide of only a frame or two would look like a stutter. */
const SHORTEST_GLIDE_MILLIS = 50;

/** After a longer wait, as in a hidden tab, playing goes on from where it was and does not catch up. */
const LONGEST_FRAME_MILLIS = 250;

const PHASES = Math.max(page.phases.length, 1);

/** @type {(turn: number, phase: number) => number} counts phases from the start; a whole turn stands at its last */
const positionOf = (turn, phase) => turn * PHASES + (phase === WHOLE_TURN ? PHASES - 1 : phase);

export class Player extends EventTarget {
  turn = page.from;
  phase = WHOLE_TURN;
  speed = 4;
  playing = false;
  /** How long the pieces should take to reach where they are in this turn. */
  glideMillis = 0;
  /** Whether this turn was reached from a later one. */
  rewound = false;
  #frame = 0;

  /**
   * Pauses at a turn, or at the nearest one on the page.
   * @param {number} turn
   * @param {number} [phase] without one, the same turn keeps its phase, and another is shown whole
   */
  goTo(turn, phase = turn === this.turn ? this.phase : WHOLE_TURN) {
    this.#setPlaying(false);
    this.#show(turn, STEP_MILLIS, phase);
  }

  /** @param {number} way 1 for the next phase, -1 for the one before */
  stepPhase(way) {
    const position = positionOf(this.turn, this.phase) + way;
    const turn = Math.floor(position / PHASES);
    if (turn >= page.from && turn <= page.to) this.goTo(turn, position % PHASES);
    else if (turn < page.from) this.goTo(page.from);
  }

  get isAtEndOfTurn() {
    return this.phase === WHOLE_TURN || this.phase === PHASES - 1;
  }

  toggle() {
    if (!this.playing && this.turn === page.to) this.#show(page.from, 0);
    this.#setPlaying(!this.playing && this.turn < page.to);
  }

  /** @param {number} index into SPEEDS; one past either end changes nothing */
  chooseSpeed(index) {
    this.speed = SPEEDS[index] ?? this.speed;
    this.dispatchEvent(new Event("state"));
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    if (playing === this.playing) return;
    this.playing = playing;
    cancelAnimationFrame(this.#frame);
    // The first turn is due at once, so that the button is seen to answer.
    if (playing) this.#frame = requestAnimationFrame((now) => this.#tick(now, now, 1));
    this.dispatchEvent(new Event("state"));
  }

  /**
   * @param {number} now
   * @param {number} before
   * @param {number} owed the part of a turn that was left over then
   */
  #tick(now, before, owed) {
    const due = owed + (Math.min(now - before, LONGEST_FRAME_MILLIS) * this.speed) / 1000;
    const glide = Math.min(850 / this.speed, LONGEST_GLIDE_MILLIS);
    this.#show(this.turn + Math.floor(due), glide < SHORTEST_GLIDE_MILLIS ? 0 : glide);
    if (this.turn === page.to) this.#setPlaying(false);
    else this.#frame = requestAnimationFrame((next) => this.#tick(next, now, due % 1));
  }

  /**
   * @param {number} wanted
   * @param {number} glideMillis
   * @param {number} [wantedPhase]
   */
  #show(wanted, glideMillis, wantedPhase = WHOLE_TURN) {
    const turn = Math.min(Math.max(wanted, page.from), page.to);
    const phase = turn > 0 && wantedPhase < page.phases.length ? wantedPhase : WHOLE_TURN;
    if (turn === this.turn && phase === this.phase) return;
    // Over several steps, a straight glide would show a way that no piece took.
    const distance = positionOf(turn, phase) - positionOf(this.turn, this.phase);
    this.glideMillis = Math.abs(distance) === (phase === WHOLE_TURN ? PHASES : 1) ? glideMillis : 0;
    this.rewound = distance < 0;
    this.turn = turn;
    this.phase = phase;
    this.dispatchEvent(new Event("turn"));
  }
}
