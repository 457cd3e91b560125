// The values of a run's layers at one moment. Only the writes of rows change them.
/** @import { Layer } from "./data.js" */
/** @import { Row } from "./rows.js" */
import { SLOTS, cellOf, slotOf } from "./area.js";
import { NO_CELL, isGrid, isPieces } from "./data.js";

/** @typedef {readonly number[]} Piece Its cell, and then its attributes. A write replaces it, so copies can share it. */

export class State {
  /** @type {Float64Array} by layer, for the whole board: a counter, the count of pieces or sprites, or the sum of amounts */
  totals;
  #layers;
  /** @type {Int32Array[]} by slot; a lifetime is kept as the turn in which it reaches 0 */
  #grids;
  /** @type {Map<number, Piece>[]} by id */
  #pieces;
  /** By array: the position of the layer that it belongs to. */
  #owners;

  /**
   * @param {Layer[]} layers
   * @param {number} turn
   * @param {State} [source] to copy the values from
   */
  constructor(layers, turn, source) {
    this.turn = turn;
    this.#layers = layers;
    this.#owners = [-1, ...layers.flatMap((layer, index) => Array(1 + layer.attributes.length).fill(index))];
    this.totals = source ? source.totals.slice() : new Float64Array(layers.length);
    this.#grids = layers.map((layer, index) =>
      source ? source.#grids[index].slice() : new Int32Array(isGrid(layer) ? SLOTS : 0),
    );
    this.#pieces = layers.map((_, index) => new Map(source ? source.#pieces[index] : []));
  }

  copy() {
    return new State(this.#layers, this.turn, this);
  }

  /** @param {Row} row */
  apply(row) {
    const { writes } = row.shape;
    for (let at = 0; at < writes.length; at += 3) {
      this.#write(writes[at], row.number(writes[at + 1]), row.number(writes[at + 2]));
    }
  }

  /** @param {Layer} layer */
  total(layer) {
    return this.totals[this.#layers.indexOf(layer)];
  }

  /**
   * @param {Layer} grid
   * @param {number} slot
   */
  get(grid, slot) {
    const index = this.#layers.indexOf(grid);
    const value = this.#grids[index][slot];
    if (grid.form !== "LIFETIME") return value;
    return this.#grids[index - 1]?.[slot] ? (value - this.turn) | 0 : 0;
  }

  /**
   * Those that the page follows, by id.
   * @param {Layer} layer
   */
  pieces(layer) {
    return this.#pieces[this.#layers.indexOf(layer)];
  }

  /**
   * @param {number} array
   * @param {number} index
   * @param {number} value
   */
  #write(array, index, value) {
    if (array === 0) {
      this.totals[index] = value;
      return;
    }
    const owner = this.#owners[array];
    const layer = this.#layers[owner];
    if (!isPieces(layer)) {
      this.#grids[owner][slotOf(index)] = layer.form === "LIFETIME" ? value + this.turn : value;
    } else if (array === layer.array && value === NO_CELL) {
      this.#pieces[owner].delete(index);
    } else {
      const piece = this.#pieces[owner].get(index)?.slice() ?? Array(1 + layer.attributes.length).fill(0);
      piece[array - layer.array] = value;
      this.#pieces[owner].set(index, piece);
    }
  }

  /**
   * The cells that look different in another run's state, as `shark diff` marks them.
   * @param {State} other
   * @param {string[]} compared what both runs show
   */
  cellsDifferingFrom(other, compared) {
    /** @type {Set<number>} */
    const cells = new Set();
    for (const layer of this.#layers.filter(({ name }) => compared.includes(name))) {
      const twin = other.#layers.find(({ name }) => name === layer.name) ?? layer;
      for (let slot = 0; isGrid(layer) && slot < SLOTS; slot++) {
        if (this.get(layer, slot) !== other.get(twin, slot)) cells.add(cellOf(slot));
      }
      const names = layer.attributes
        .map(({ name }) => name)
        .filter((name) => compared.includes(`${layer.name}.${name}`));
      /** @type {Map<string, number>} */
      const surplus = new Map();
      /** @type {(state: State, own: Layer, sign: number) => void} */
      const tally = (state, own, sign) => {
        for (const [id, piece] of state.pieces(own)) {
          const key = `${piece[0]} ${own.isNumbered && id} ${names.map((name) => attributeOf(own, piece, name))}`;
          surplus.set(key, (surplus.get(key) ?? 0) + sign);
        }
      };
      tally(this, layer, 1);
      tally(other, twin, -1);
      for (const [key, count] of surplus) {
        if (count !== 0 && slotOf(parseInt(key)) >= 0) cells.add(parseInt(key));
      }
    }
    return cells;
  }
}

/**
 * The value of a piece's attribute, or 0 if its layer has none of that name.
 * @param {Layer} layer
 * @param {Piece | undefined} piece
 * @param {string} name
 */
export function attributeOf(layer, piece, name) {
  const index = layer.attributes.findIndex((attribute) => attribute.name === name);
  return index < 0 || !piece ? 0 : piece[1 + index];
}
