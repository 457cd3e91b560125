// Sharks, fish and smells, changed only by applying events. As in the engine, no rule of any game is known here.
/** @import { RunData } from "./data.js" */
/** @import { PackedEvents } from "./packed-events.js" */
import { SLOTS, cellAt, cellOf, slotOf } from "./area.js";
import { FACINGS } from "./data.js";
import { Kind } from "./packed-events.js";

/** @typedef {Readonly<{cell: number, facing: number, size: number, eaten: number}>} Shark */

/** @type {[string, keyof Shark][]} what a run must show for each field of a shark to count */
const SHARK_ASPECTS = [
  ["SHARKS", "cell"],
  ["FACINGS", "facing"],
  ["SIZES", "size"],
  ["EVENTS", "eaten"],
];

export class World {
  turn = -1;
  /** @type {Map<number, Shark>} those that are on the page, by number */
  sharks = new Map();
  // By slot.
  fish = new Uint8Array(SLOTS);
  owners = new Int32Array(SLOTS);
  expiries = new Int32Array(SLOTS);

  /**
   * Leaves out what a trace has only from the input: it says nothing of the program until an event gives it.
   * @param {RunData} run
   */
  static from({ start, observed }) {
    const world = new World();
    world.turn = start.turn;
    for (const shark of start.sharks) {
      const { size = 0, eaten = 0 } = observed.includes("SIZES") ? shark : {};
      const { facing = "NONE" } = observed.includes("FACINGS") ? shark : {};
      world.sharks.set(shark.id, { cell: cellAt(shark), facing: FACINGS.indexOf(facing), size, eaten });
    }
    for (const fish of start.fish) {
      world.fish[slotOf(cellAt(fish))] = fish.size;
    }
    for (const smell of observed.includes("SMELLS") ? start.smells : []) {
      world.#lay(slotOf(cellAt(smell)), smell.owner, smell.turnsLeft);
    }
    return world;
  }

  copy() {
    const copy = new World();
    copy.turn = this.turn;
    copy.sharks = new Map(this.sharks);
    copy.fish.set(this.fish);
    copy.owners.set(this.owners);
    copy.expiries.set(this.expiries);
    return copy;
  }

  /** @param {number} slot */
  turnsLeft(slot) {
    return this.owners[slot] ? (this.expiries[slot] - this.turn) | 0 : 0;
  }

  /**
   * The numbers of the sharks on a cell, lowest first. A wrong run can have several there.
   * @param {number} cell
   */
  sharksAt(cell) {
    return [...this.sharks].flatMap(([id, shark]) => (shark.cell === cell ? [id] : [])).sort((a, b) => a - b);
  }

  /**
   * @param {PackedEvents} packed
   * @param {number} index
   */
  apply(packed, index) {
    const { kind, shark: id, cell, value, extra } = packed.entry(index);
    const slot = slotOf(cell);
    const shark = this.sharks.get(id);
    switch (kind) {
      case Kind.ENTERED:
        this.sharks.set(id, { cell, facing: 0, size: value, eaten: extra });
        break;
      case Kind.MOVED:
        if (shark && slot >= 0) this.sharks.set(id, { cell, facing: extra, size: shark.size, eaten: shark.eaten });
        else this.sharks.delete(id);
        break;
      case Kind.ATE:
        if (shark) this.sharks.set(id, { ...shark, eaten: shark.eaten + 1 });
        if (slot >= 0) this.fish[slot] = 0;
        break;
      case Kind.GREW:
        if (shark) this.sharks.set(id, { ...shark, size: value, eaten: extra });
        break;
      case Kind.EVICTED:
        this.sharks.delete(id);
        break;
      case Kind.SMELL_DECAYED:
        this.owners[slot] = 0;
        break;
      case Kind.SMELL_LAID:
        this.#lay(slot, id, value);
        break;
    }
  }

  /**
   * @param {number} slot
   * @param {number} owner
   * @param {number} turns
   */
  #lay(slot, owner, turns) {
    this.owners[slot] = owner;
    this.expiries[slot] = this.turn + turns;
  }
}

/**
 * The cells that look different in two worlds, as `shark diff` marks them.
 * @param {World} a
 * @param {World} b
 * @param {string[]} compared the aspects that both runs show
 */
export function differingCells(a, b, compared) {
  /** @type {(aspect: string, one: unknown, other: unknown) => boolean} */
  const differ = (aspect, one, other) => one !== other && compared.includes(aspect);
  /** @type {Set<number>} */
  const cells = new Set();
  for (let slot = 0; slot < SLOTS; slot++) {
    const smell =
      differ("SMELLS", a.owners[slot], b.owners[slot]) || differ("SMELLS", a.turnsLeft(slot), b.turnsLeft(slot));
    if (smell || differ("MEALS", a.fish[slot], b.fish[slot])) cells.add(cellOf(slot));
  }
  for (const [own, other] of [
    [a, b],
    [b, a],
  ]) {
    for (const [id, shark] of own.sharks) {
      const twin = other.sharks.get(id);
      if (SHARK_ASPECTS.some(([aspect, field]) => differ(aspect, shark[field], twin?.[field]))) cells.add(shark.cell);
    }
  }
  return cells;
}
