// A run that can be looked at in any turn. It is played through once, for its snapshots and marks.
/** @import { RunData } from "./data.js" */
/** @import { Figures } from "./figures.js" */
/** @import { Entry } from "./packed-events.js" */
import { SLOTS } from "./area.js";
import { page } from "./data.js";
import { unpackFigures } from "./figures.js";
import { Kind, PackedEvents } from "./packed-events.js";
import { PackedReasons } from "./packed-reasons.js";
import { inflate } from "./packing.js";
import { say } from "./text.js";
import { World } from "./world.js";

/** The kinds of event that get a mark on the scrubber, with the marks' names. */
export const MARKS = new Map([
  [Kind.ATE, "meal"],
  [Kind.GREW, "growth"],
  [Kind.EVICTED, "eviction"],
]);

/** A seek applies about this many events. It follows the board, so snapshots take less memory than the packed events. */
const SNAPSHOT_SPACING = Math.max(4096, 8 * SLOTS);

export class Run {
  /** @type {World[]} */
  #snapshots;

  /** @param {RunData} data */
  static async load(data) {
    return new Run(
      data,
      new PackedEvents(await inflate(data.events), data.turns, page.sharkCount),
      unpackFigures(await inflate(data.figures), data.turns),
      data.reasons && (await PackedReasons.load(data.reasons)),
    );
  }

  /**
   * @param {RunData} data
   * @param {PackedEvents} packed
   * @param {Figures[]} figures
   * @param {PackedReasons} [reasons]
   */
  constructor(data, packed, figures, reasons) {
    this.data = data;
    this.packed = packed;
    this.figures = figures;
    this.reasons = reasons;
    /** Its last turn on the page, or its very last if that comes before the page's first. */
    this.end = data.start.turn + data.turns;
    /** @type {Map<string, number[]>} the turns that have each mark, ascending */
    this.marks = new Map([...MARKS.values()].map((name) => [name, []]));
    /** What a fresh smell has left, against which the others fade. */
    this.longestSmell = data.start.smells.reduce((most, smell) => Math.max(most, smell.turnsLeft), 0);
    this.hasSizes = figures.some((it) => it.size > 0);
    this.hasFish = figures[0].fish > 0;
    this.#snapshots = [World.from(data)];
    this.#survey();
  }

  /**
   * The figures after this turn, or after the run's last.
   * @param {number} turn
   */
  figuresAt(turn) {
    return this.figures[Math.min(turn - page.from + 1, this.data.turns)];
  }

  /**
   * A shark's size in words, if the run shows it. A trace never shows the count of meals.
   * @param {{size: number, eaten: number}} shark
   */
  sizeFacts({ size, eaten }) {
    return size ? [say(this.data.traced === null ? "page.sharkSize" : "page.sizeOnly", size, eaten)] : [];
  }

  /**
   * The world after this turn, or after the run's last.
   * @param {number} turn
   */
  worldAt(turn) {
    const target = Math.min(turn, this.end);
    const world = (this.#snapshots.findLast((it) => it.turn <= target) ?? this.#snapshots[0]).copy();
    while (world.turn < target) this.#playTurn(world);
    return world;
  }

  /** @param {number} turn */
  eventsAt(turn) {
    if (turn > this.end) return [];
    const first = this.#startOf(turn);
    return Array.from({ length: this.#startOf(turn + 1) - first }, (_, i) => this.packed.entry(first + i)).filter(
      (entry) => entry.kind !== Kind.ENTERED,
    );
  }

  /**
   * The latest events up to a turn that pass a test, latest first.
   * @param {number} lastTurn
   * @param {number} most
   * @param {(kind: number, shark: number, cell: number) => boolean} wanted
   */
  history(lastTurn, most, wanted) {
    const { packed } = this;
    /** @type {(Entry & {turn: number})[]} */
    const found = [];
    for (let turn = Math.min(lastTurn, this.end); turn >= page.from && found.length < most; turn--) {
      for (let i = this.#startOf(turn + 1) - 1, first = this.#startOf(turn); i >= first; i--) {
        const kind = packed.kind(i);
        if (kind !== Kind.ENTERED && wanted(kind, packed.sharks[i], packed.cells[i]))
          found.push({ ...packed.entry(i), turn });
      }
    }
    return found.slice(0, most);
  }

  #survey() {
    const world = this.#snapshots[0].copy();
    let lastSnapshot = 0;
    while (world.turn < this.end) {
      this.#playTurn(world);
      const next = this.#startOf(world.turn + 1);
      for (let i = this.#startOf(world.turn); i < next; i++) this.#note(i, world.turn);
      // Turns count too, since a wrong run can have thousands without an event.
      if (next + world.turn - lastSnapshot >= SNAPSHOT_SPACING) {
        this.#snapshots.push(world.copy());
        lastSnapshot = next + world.turn;
      }
    }
  }

  /**
   * @param {number} index
   * @param {number} turn
   */
  #note(index, turn) {
    const kind = this.packed.kind(index);
    if (kind === Kind.SMELL_LAID) {
      this.longestSmell = Math.max(this.longestSmell, this.packed.values[index]);
    } else if (MARKS.has(kind)) {
      const turns = this.marks.get(MARKS.get(kind) ?? "");
      if (turns && turns.at(-1) !== turn) turns.push(turn);
    }
  }

  /** @param {World} world */
  #playTurn(world) {
    world.turn++;
    for (let i = this.#startOf(world.turn), end = this.#startOf(world.turn + 1); i < end; i++) {
      world.apply(this.packed, i);
    }
  }

  /** @param {number} turn */
  #startOf(turn) {
    return this.packed.starts[turn - page.from];
  }
}
