// Unpacks the events of a run. PackedEvents.java describes the format.
import { columnsOf } from "./packing.js";

export const Kind = { MOVED: 0, ATE: 1, GREW: 2, EVICTED: 3, SMELL_DECAYED: 4, SMELL_LAID: 5, ENTERED: 6 };
const DIFFERS = 8;

/**
 * @typedef {object} Entry
 * @property {number} kind
 * @property {boolean} differs whether the other run lacks it, at the first difference
 * @property {number} shark
 * @property {number} cell where it happens, or where a move ends
 * @property {number} value a move's start, a fish's or a shark's size, the shark that stays, or a smell's turns
 * @property {number} extra a move's facing, or a count of meals
 */

/**
 * Whether a run shows where an event happened. A trace may only show that a shark is gone.
 * @param {Entry} event
 */
export function hasPlace({ kind, value }) {
  return kind !== Kind.EVICTED || value !== 0;
}

export class PackedEvents {
  /**
   * @param {Uint8Array} bytes
   * @param {number} turns
   * @param {number} sharkCount
   */
  constructor(bytes, turns, sharkCount) {
    const nextColumn = columnsOf(bytes);
    /** Where the entries of each turn start, and where those of the last end. */
    this.starts = new Int32Array(turns + 1);
    nextColumn(turns).forEach((count, turn) => (this.starts[turn + 1] = this.starts[turn] + count));
    const length = this.starts[turns];
    this.kinds = nextColumn(length);
    this.sharks = nextColumn(length);
    this.cells = nextColumn(length);
    this.values = nextColumn(length);
    this.extras = nextColumn(length);

    const lastCells = new Int32Array(sharkCount + 1);
    for (let i = 0, shark = 0; i < length; i++) {
      shark += this.sharks[i];
      this.sharks[i] = shark;
      this.cells[i] += lastCells[shark];
      if (this.kind(i) === Kind.MOVED) {
        this.values[i] += lastCells[shark];
        lastCells[shark] = this.cells[i];
      }
    }
  }

  /** @param {number} index */
  kind(index) {
    return this.kinds[index] & ~DIFFERS;
  }

  /**
   * @param {number} index
   * @returns {Entry}
   */
  entry(index) {
    return {
      kind: this.kind(index),
      differs: this.kinds[index] >= DIFFERS,
      shark: this.sharks[index],
      cell: this.cells[index],
      value: this.values[index],
      extra: this.extras[index],
    };
  }
}
