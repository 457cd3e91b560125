// A run's timeline, as Row.java and PackedRows.java write it. The page knows no types of event: a row has a sentence, and
// writes to the layers.
import { NO_CELL } from "./data.js";
import { numbersOf } from "./packing.js";
import { cellName } from "./text.js";

/**
 * @typedef {"STATE" | "EVENT" | "DISPUTED" | "PHASE" | "OUTSIDE" | "REASON" | "STANDING_REASON" | "ANSWER" | "WRONG"
 *   | "EXPECTED" | "UNEXPECTED"} Kind
 * STATE only writes. DISPUTED is an event that the other run lacks. PHASE begins a phase. The id of OUTSIDE counts the events
 * outside the window. REASON is a line of the rules' reasons for this turn, STANDING_REASON one for all turns, and ANSWER one
 * for the answer. WRONG says that the turn departs from the rules: they would have had the EXPECTED events, and not the
 * UNEXPECTED ones.
 */

/**
 * @typedef {object} Shape What many rows share. It refers to a row's numbers by position.
 * @property {Kind} kind
 * @property {string} types for each number, `c` for a cell, `-` for the id of a row without a piece, and `n` for any other
 * @property {number[]} pieces triples: a layer, the position of an id, and a fate
 * @property {number[]} writes triples: an array, the position of an index, and the position of a value
 * @property {string} [icon]
 * @property {number} [phase]
 * @property {number} [from] the position of the cell that a move starts from
 * @property {number} [way] the heading of a move
 * @property {number} [intoWall] the heading in which a move ran into a wall, or 0
 * @property {string[]} parts of the sentence: texts, and between them positions
 * @property {number} first where its columns start among the numbers
 * @property {number} count how many rows have it
 */

/** What an event does to a piece that it names. */
export const Fate = { NAMED: 0, BORN: 1, LEFT: 2 };

export class Row {
  #numbers;
  #index;

  /**
   * @param {Float64Array} numbers
   * @param {Shape} shape
   * @param {number} index among the rows of that shape
   */
  constructor(numbers, shape, index) {
    this.#numbers = numbers;
    this.#index = index;
    this.shape = shape;
  }

  /** @param {number} position */
  number(position) {
    return this.#numbers[this.shape.first + position * this.shape.count + this.#index];
  }

  get kind() {
    return this.shape.kind;
  }

  get isEvent() {
    return this.kind === "EVENT" || this.kind === "DISPUTED";
  }

  get icon() {
    return this.shape.icon ?? "";
  }

  get id() {
    return this.number(0);
  }

  get cell() {
    return this.number(1);
  }

  /** Where its move starts, if it is a move. */
  get from() {
    return this.shape.from === undefined ? NO_CELL : this.number(this.shape.from);
  }

  /** The pieces that it names, its subject first. */
  get pieces() {
    const { pieces } = this.shape;
    const named = [];
    for (let at = 0; at < pieces.length; at += 3) {
      named.push({ layer: pieces[at], id: this.number(pieces[at + 1]), fate: pieces[at + 2] });
    }
    return named;
  }

  get text() {
    const { parts, types } = this.shape;
    /** @type {(position: number) => string | number} */
    const word = (position) => (types[position] === "c" ? cellName(this.number(position)) : this.number(position));
    return parts.map((part, at) => (at % 2 === 0 ? part : word(Number(part)))).join("");
  }

  /**
   * Whether its sentence has this value.
   * @param {"c" | "n"} type
   * @param {number} value
   */
  mentions(type, value) {
    const { parts, types } = this.shape;
    return parts.some(
      (part, at) => at % 2 === 1 && types[Number(part)] === type && this.number(Number(part)) === value,
    );
  }
}

export class Rows {
  #numbers;
  #shapes;
  #codes;
  #indexes;

  /**
   * @param {string} shapes a line for each
   * @param {Uint8Array} bytes
   * @param {number} groups the starting state is one, and each turn another
   */
  constructor(shapes, bytes, groups) {
    const numbers = (this.#numbers = numbersOf(bytes));
    /** The first row of each group, and then the count of all rows. */
    this.starts = new Int32Array(groups + 1);
    for (let group = 0; group < groups; group++) this.starts[group + 1] = this.starts[group] + numbers[group];
    this.#shapes = shapes.split("\n").filter(Boolean).map(parseShape);
    this.#codes = new Int32Array(numbers.subarray(groups, groups + this.starts[groups]));
    this.#indexes = this.#codes.map((code) => this.#shapes[code].count++);
    let first = groups + this.#codes.length;
    for (const shape of this.#shapes) {
      shape.first = first;
      first += shape.count * shape.types.length;
    }
    if (first !== numbers.length) throw new Error("the rows do not fit their shapes");
    this.#resolveDistances();
  }

  /** @param {number} index */
  at(index) {
    return new Row(this.#numbers, this.#shapes[this.#codes[index]], this.#indexes[index]);
  }

  /** Turns the stored distances back into ids and cells. */
  #resolveDistances() {
    const numbers = this.#numbers;
    /** @type {Map<number, number>} */
    const lastCells = new Map();
    let [lastId, cell] = [0, 0];
    for (let row = 0; row < this.#codes.length; row++) {
      const { first, count, types, from } = this.#shapes[this.#codes[row]];
      const at = first + this.#indexes[row];
      const id = types[0] === "-" ? 0 : (lastId = numbers[at] += lastId);
      const known = id === 0 ? undefined : lastCells.get(id);
      cell = numbers[at + count] += known ?? cell;
      for (let position = 2; position < types.length; position++) {
        if (types[position] === "c") numbers[at + position * count] += cell;
      }
      if (id !== 0 && (from !== undefined || known === undefined)) lastCells.set(id, cell);
    }
  }
}

/**
 * @param {string} line
 * @returns {Shape}
 */
function parseShape(line) {
  const [json, sentence] = line.split("\t");
  const { kind, types, pieces, writes, icon, phase, from, way, intoWall } = JSON.parse(json);
  const parts = sentence.split("\u0001");
  return { kind, types, pieces, writes, icon, phase, from, way, intoWall, parts, first: 0, count: 0 };
}
