// Unpacks the events of a run. PackedEvents.java describes the format.
import { page } from "./data.js";
import { EXITS, Kind, typeOf } from "./kinds.js";
import { columnsOf } from "./packing.js";

const DIFFERS = 1;
const NAMES_NO_CELL = 2;
const FLAG_BITS = 2;

export const NO_CELL = -1;

/**
 * @typedef {object} Entry
 * @property {number} kind
 * @property {boolean} differs whether the other run lacks it, at the first difference
 * @property {number} shark 0 if it is about none
 * @property {number} fish the number of the one that it names, or 0
 * @property {number} cell where it happens, or where a move ends
 * @property {boolean} namesCell if not, `cell` is where its shark was, or NO_CELL
 * @property {number} value the first of its other fields, such as a move's start
 * @property {number} extra the second, such as a move's facing
 */

/** @typedef {"subjects" | "cells" | "values" | "extras"} Column */

/** By kind, the column that holds each of its fields. */
const COLUMNS = [
  [],
  ...page.eventTypes.map(({ fields }) => {
    /** @type {Column[]} */
    const free = ["values", "extras"];
    return fields.map((field, position) => {
      if (position === 0 && (field === "shark" || field === "fish")) return "subjects";
      return field === "to" || field === "at" ? "cells" : free.splice(0, 1)[0];
    });
  }),
];

/** @type {(field: string) => (Column | undefined)[]} by kind */
const columnsWith = (field) => COLUMNS.map((columns, kind) => columns[typeOf(kind)?.fields.indexOf(field)]);
const SHARK_COLUMNS = columnsWith("shark");
const FISH_COLUMNS = columnsWith("fish");

/**
 * Whether a run shows where an event happened. A trace may only show that a shark is gone.
 * @param {Entry} event
 */
export function hasPlace({ kind, cell, namesCell }) {
  return namesCell || (cell !== NO_CELL && !EXITS.has(kind));
}

/**
 * The values of an event's fields, in the order of its type's.
 * @param {Entry} event
 */
export function valuesOf({ kind, shark, fish, cell, namesCell, value, extra }) {
  const held = { subjects: shark || fish, cells: namesCell ? cell : NO_CELL, values: value, extras: extra };
  return COLUMNS[kind].map((column) => held[column]);
}

export class PackedEvents {
  /**
   * @param {Uint8Array} bytes
   * @param {number} turns
   */
  constructor(bytes, turns) {
    const nextColumn = columnsOf(bytes);
    /** Where the entries of each turn start, and where those of the last end. */
    this.starts = new Int32Array(turns + 1);
    nextColumn(turns).forEach((count, turn) => (this.starts[turn + 1] = this.starts[turn] + count));
    const length = this.starts[turns];
    this.kinds = nextColumn(length);
    this.subjects = nextColumn(length);
    this.cells = nextColumn(length);
    this.values = nextColumn(length);
    this.extras = nextColumn(length);

    const fromColumns = columnsWith("from");
    const lastCells = new Int32Array(Math.max(page.sharkCount, page.fishCount) + 1);
    for (let i = 0, subject = 0; i < length; i++) {
      subject += this.subjects[i];
      this.subjects[i] = subject;
      this.cells[i] += lastCells[subject];
      const from = fromColumns[this.kind(i)];
      if (from) {
        this[from][i] += lastCells[subject];
        lastCells[subject] = this.cells[i];
      }
    }
  }

  /** @param {number} index */
  kind(index) {
    return this.kinds[index] >> FLAG_BITS;
  }

  /** @param {number} index */
  shark(index) {
    const kind = this.kind(index);
    return kind === Kind.SHARK_ENTERED || SHARK_COLUMNS[kind] ? this.subjects[index] : 0;
  }

  /** @param {number} index */
  fish(index) {
    const kind = this.kind(index);
    const column = kind === Kind.FISH_ENTERED ? "subjects" : FISH_COLUMNS[kind];
    return column ? this[column][index] : 0;
  }

  /**
   * @param {number} index
   * @returns {Entry}
   */
  entry(index) {
    return {
      kind: this.kind(index),
      differs: (this.kinds[index] & DIFFERS) !== 0,
      shark: this.shark(index),
      fish: this.fish(index),
      cell: this.cells[index],
      namesCell: (this.kinds[index] & NAMES_NO_CELL) === 0,
      value: this.values[index],
      extra: this.extras[index],
    };
  }
}
