// Sharks, fish and smells, changed only by applying events. As in the engine, no rule of any game is known here.
/** @import { RunData } from "./data.js" */
/** @import { PackedEvents } from "./packed-events.js" */
import { SLOTS, cellAt, cellOf, slotOf } from "./area.js";
import { FACINGS } from "./data.js";
import { EXITS, Kind } from "./kinds.js";

/** @typedef {Readonly<{cell: number, facing: number, size: number, eaten: number}>} Shark */
/** @typedef {Readonly<{cell: number, facing: number}>} Fish one that has a number */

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
  /** @type {Map<number, Fish>} likewise */
  numberedFish = new Map();
  /** @type {Map<number, number>} how those faced that left the board in this turn: sharks by number, fish by its negative */
  lastFacings = new Map();
  score = 0;
  /** The angler's column on the whole board, or -1. */
  angler = -1;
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
    world.score = start.score ?? 0;
    world.angler = start.angler?.col ?? -1;
    for (const shark of start.sharks) {
      const { size = 0, eaten = 0, facing = "NONE" } = shark;
      world.sharks.set(shark.id, { cell: cellAt(shark), facing: FACINGS.indexOf(facing), size, eaten });
    }
    for (const fish of start.fish) {
      const cell = cellAt(fish);
      if ("size" in fish) world.fish[slotOf(cell)] = fish.size;
      else if (observed.includes("EVENTS"))
        world.numberedFish.set(fish.id, { cell, facing: FACINGS.indexOf(fish.facing) });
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
    copy.numberedFish = new Map(this.numberedFish);
    copy.lastFacings = new Map(this.lastFacings);
    copy.score = this.score;
    copy.angler = this.angler;
    copy.fish.set(this.fish);
    copy.owners.set(this.owners);
    copy.expiries.set(this.expiries);
    return copy;
  }

  beginTurn() {
    this.turn++;
    if (this.lastFacings.size > 0) this.lastFacings.clear();
  }

  /** @param {number} slot */
  turnsLeft(slot) {
    return this.owners[slot] ? (this.expiries[slot] - this.turn) | 0 : 0;
  }

  /**
   * @param {PackedEvents} packed
   * @param {number} index
   */
  apply(packed, index) {
    const { kind, shark: id, fish, cell, value, extra } = packed.entry(index);
    const slot = slotOf(cell);
    const shark = this.sharks.get(id);
    switch (kind) {
      case Kind.SHARK_ENTERED:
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
      case Kind.TURNED:
        if (shark) this.sharks.set(id, { ...shark, facing: value });
        break;
      case Kind.SMELL_DECAYED:
        this.owners[slot] = 0;
        break;
      case Kind.SMELL_LAID:
        this.#lay(slot, id, value);
        break;
      case Kind.FISH_ENTERED:
        this.numberedFish.set(fish, { cell, facing: value });
        break;
      case Kind.FISH_MOVED:
        this.#moveFish(fish, cell, extra);
        break;
      case Kind.FISH_DISPLACED:
        this.#moveFish(fish, cell);
        break;
      case Kind.FISH_EATEN:
        this.lastFacings.set(-fish, this.numberedFish.get(fish)?.facing ?? 0);
        this.numberedFish.delete(fish);
        break;
      case Kind.ANGLER_MOVED:
        this.angler = value;
        break;
      case Kind.SCORED:
        this.score += value;
        break;
      default:
        if (shark && EXITS.has(kind)) {
          this.lastFacings.set(id, shark.facing);
          this.sharks.delete(id);
        }
    }
  }

  /**
   * @param {number} id
   * @param {number} cell
   * @param {number} [facing] without one, it keeps its own
   */
  #moveFish(id, cell, facing) {
    const fish = this.numberedFish.get(id);
    if (fish && slotOf(cell) >= 0) this.numberedFish.set(id, { cell, facing: facing ?? fish.facing });
    else this.numberedFish.delete(id);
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
 * The numbers of the pieces on a cell, lowest first. A wrong run can have several there.
 * @param {Map<number, {cell: number}>} pieces
 * @param {number} cell
 */
export function numbersAt(pieces, cell) {
  return [...pieces].flatMap(([id, piece]) => (piece.cell === cell ? [id] : [])).sort((a, b) => a - b);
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
    for (const [id, { cell, facing }] of own.numberedFish) {
      const twin = other.numberedFish.get(id);
      if (differ("EVENTS", cell, twin?.cell) || differ("EVENTS", facing, twin?.facing)) cells.add(cell);
    }
  }
  return cells;
}
