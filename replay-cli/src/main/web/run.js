// A run that can be looked at in any turn. It is played through once, for its snapshots and marks.
/** @import { RunData } from "./data.js" */
/** @import { Figures } from "./figures.js" */
/** @import { Entry } from "./packed-events.js" */
import { SLOTS } from "./area.js";
import { page } from "./data.js";
import { unpackFigures } from "./figures.js";
import { Kind, MARKS, MARK_KEYS } from "./kinds.js";
import { PackedEvents } from "./packed-events.js";
import { PackedReasons } from "./packed-reasons.js";
import { columnsOf, inflate } from "./packing.js";
import { say } from "./text.js";
import { World } from "./world.js";

/** A seek applies about this many events. It follows the board, so snapshots take less memory than the packed events. */
const SNAPSHOT_SPACING = Math.max(4096, 8 * SLOTS);

export class Run {
  /** @type {World[]} */
  #snapshots;

  /** @param {RunData} data */
  static async load(data) {
    return new Run(
      data,
      new PackedEvents(await inflate(data.events), data.turns),
      unpackFigures(await inflate(data.figures), data.turns),
      data.speeds ? columnsOf(await inflate(data.speeds))(page.sharkCount + 1) : new Int32Array(),
      data.reasons && (await PackedReasons.load(data.reasons)),
    );
  }

  /**
   * @param {RunData} data
   * @param {PackedEvents} packed
   * @param {Figures[]} figures
   * @param {Int32Array} speeds by shark
   * @param {PackedReasons} [reasons]
   */
  constructor(data, packed, figures, speeds, reasons) {
    this.data = data;
    this.packed = packed;
    this.figures = figures;
    this.speeds = speeds;
    for (const { id, speed } of data.start.sharks) if (speed) speeds[id] = speed;
    this.reasons = reasons;
    /** Its last turn on the page, or its very last if that comes before the page's first. */
    this.end = data.start.turn + data.turns;
    /** @type {Map<string, number[]>} the turns that have each mark, ascending */
    this.marks = new Map([...MARK_KEYS.keys()].map((name) => [name, []]));
    /** What a fresh smell has left, against which the others fade. */
    this.longestSmell = data.start.smells.reduce((most, smell) => Math.max(most, smell.turnsLeft), 0);
    this.hasSizes = figures.some((it) => it.size > 0);
    this.hasFish = figures[0].fish > 0;
    this.hasScore = data.start.score !== null;
    this.hasAngler = data.start.angler !== undefined;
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
   * A shark's size in words, if the run shows it.
   * @param {{size: number, eaten: number}} shark
   */
  sizeFacts({ size, eaten }) {
    return size ? [say(this.data.countsMeals ? "page.sharkSize" : "page.sizeOnly", size, eaten)] : [];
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
      (entry) => entry.kind > 0,
    );
  }

  /**
   * The latest events up to a turn that pass a test, latest first.
   * @param {number} lastTurn
   * @param {number} most
   * @param {(kind: number, shark: number, cell: number, fish: number) => boolean} wanted
   */
  history(lastTurn, most, wanted) {
    const { packed } = this;
    /** @type {(Entry & {turn: number})[]} */
    const found = [];
    for (let turn = Math.min(lastTurn, this.end); turn >= page.from && found.length < most; turn--) {
      for (let i = this.#startOf(turn + 1) - 1, first = this.#startOf(turn); i >= first; i--) {
        const kind = packed.kind(i);
        if (kind > 0 && wanted(kind, packed.shark(i), packed.cells[i], packed.fish(i)))
          found.push({ ...packed.entry(i), turn });
      }
    }
    return found.slice(0, most);
  }

  #survey() {
    const world = this.#snapshots[0].copy();
    let lastSnapshot = 0;
    this.figures[0].score = world.score;
    while (world.turn < this.end) {
      this.#playTurn(world);
      this.figuresAt(world.turn).score = world.score;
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
    } else if (kind === Kind.ANGLER_MOVED) {
      this.hasAngler = true;
    } else if (MARKS.has(kind)) {
      const turns = this.marks.get(MARKS.get(kind) ?? "");
      if (turns && turns.at(-1) !== turn) turns.push(turn);
    }
  }

  /** @param {World} world */
  #playTurn(world) {
    world.beginTurn();
    for (let i = this.#startOf(world.turn), end = this.#startOf(world.turn + 1); i < end; i++) {
      world.apply(this.packed, i);
    }
  }

  /** @param {number} turn */
  #startOf(turn) {
    return this.packed.starts[turn - page.from];
  }
}

/**
 * The names of the marks that any of these runs has.
 * @param {Run[]} runs
 */
export function marksIn(runs) {
  return [...MARK_KEYS.keys()].filter((name) => runs.some((run) => run.marks.get(name)?.length));
}
