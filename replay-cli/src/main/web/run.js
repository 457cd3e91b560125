// A run that can be looked at in any turn and phase. It is played through once, for its snapshots, marks and charts.
/** @import { Layer, RunData } from "./data.js" */
/** @import { Row } from "./rows.js" */
import { SLOTS } from "./area.js";
import { WHOLE_TURN, isGrid, isSharks, page } from "./data.js";
import { MARK_KEYS } from "./marks.js";
import { inflate, inflateText } from "./packing.js";
import { Rows } from "./rows.js";
import { State, attributeOf } from "./state.js";

/**
 * @typedef {object} Step A turn of a run, or one of its phases.
 * @property {number} turn
 * @property {number} phase
 * @property {State} before
 * @property {State} state after it, or after the run's last turn
 * @property {Row[]} rows those that lead from the one to the other
 * @property {Row[]} rowsOfTurn
 * @property {boolean} isExact false if the run was not observed after this phase, so that the state is a later one
 * @property {boolean} isOnePhase whether the run was observed both before and after this phase
 */

/** A seek applies about this many rows. It follows the board, so snapshots take less memory than the rows. */
const SNAPSHOT_SPACING = Math.max(4096, 8 * SLOTS);

export class Run {
  #rows;
  /** @type {State[]} */
  #snapshots = [];
  /** @type {Map<string, number[]>} the turns that have each mark, ascending */
  marks = new Map([...MARK_KEYS.keys()].map((name) => [name, []]));
  /** @type {Row[]} */
  standingReasons = [];
  /** @type {number[]} by array: the highest value that is written to it */
  #peaks = [];
  /** The most pieces that are on the page after any turn. */
  mostPieces = 0;
  /** Whether any piece comes on the board after turn 0. */
  hasBirths = false;

  /** @param {RunData} data */
  static async load(data) {
    return new Run(
      data,
      new Rows(await inflateText(data.shapes), await inflate(data.numbers), data.end - data.start + 1),
    );
  }

  /**
   * @param {RunData} data
   * @param {Rows} rows
   */
  constructor(data, rows) {
    this.data = data;
    this.layers = data.layers;
    this.#rows = rows;
    /** By layer, its total before the page's first turn and after each turn. */
    this.totals = this.layers.map(() => new Float64Array(data.end - data.start + 1));
    /** Likewise, the size of shark 1; 0 where it is not known. */
    this.sizes = new Float64Array(data.end - data.start + 1);
    this.#survey();
  }

  /** @param {string} [name] */
  layer(name) {
    return this.layers.find((layer) => layer.name === name);
  }

  /**
   * The highest value that any cell of a grid has in any turn.
   * @param {Layer} grid
   */
  peak(grid) {
    return this.#peaks[grid.array] ?? 0;
  }

  /**
   * Whether a layer has anything to draw in any turn.
   * @param {Layer} layer
   */
  uses(layer) {
    if (layer.form === "OWNER") return this.peak(layer) > 0;
    return layer.form === "AMOUNT" || this.totals[this.layers.indexOf(layer)].some((total) => total !== 0);
  }

  /**
   * @param {number} turn
   * @param {number} phase
   * @returns {Step}
   */
  stepAt(turn, phase) {
    const rowsOfTurn = this.rowsAt(turn);
    const begins = rowsOfTurn.flatMap((row, at) => (row.kind === "PHASE" ? [{ at, phase: row.shape.phase ?? 0 }] : []));
    const begin = begins.findLast((it) => it.phase <= phase);
    const first = begin?.at ?? 0;
    const next = phase === WHOLE_TURN ? undefined : begins.find((it) => it.phase > phase);
    const rows = rowsOfTurn.slice(first, next?.at);
    const before = this.#stateAfter(turn - 1);
    const state = before.copy();
    state.turn = Math.min(turn, this.data.end);
    for (const row of rowsOfTurn.slice(0, first)) for (const each of [before, state]) each.apply(row);
    for (const row of rows) state.apply(row);
    const isLast = phase === WHOLE_TURN || phase === page.phases.length - 1 || turn > this.data.end;
    const isExact = isLast || next?.phase === phase + 1;
    return {
      turn,
      phase,
      before,
      state,
      rows,
      rowsOfTurn,
      isExact,
      isOnePhase: isExact && (begin?.phase ?? 0) === phase,
    };
  }

  /** @param {number} turn */
  rowsAt(turn) {
    const rows = [];
    if (turn <= this.data.end) {
      for (let at = this.#startOf(turn); at < this.#startOf(turn + 1); at++) rows.push(this.#rows.at(at));
    }
    return rows;
  }

  /**
   * The latest rows up to the end of a step that pass a test, latest first.
   * @param {Step} step
   * @param {number} most
   * @param {(row: Row) => boolean} wanted
   */
  history(step, most, wanted) {
    const found = [];
    let turn = Math.min(step.turn, this.data.end);
    const later = step.rows.length === 0 ? 0 : step.rowsOfTurn.toReversed().indexOf(step.rows[step.rows.length - 1]);
    for (let at = this.#startOf(turn + 1) - later - 1; at >= this.#rows.starts[1] && found.length < most; at--) {
      while (at < this.#startOf(turn)) turn--;
      const row = this.#rows.at(at);
      if (wanted(row)) found.push({ row, turn });
    }
    return found;
  }

  /** @param {number} turn */
  #stateAfter(turn) {
    const target = Math.min(turn, this.data.end);
    const state = (this.#snapshots.findLast((it) => it.turn <= target) ?? this.#snapshots[0]).copy();
    while (state.turn < target) {
      state.turn++;
      for (let at = this.#startOf(state.turn); at < this.#startOf(state.turn + 1); at++) state.apply(this.#rows.at(at));
    }
    return state;
  }

  #survey() {
    const { start, end } = this.data;
    const state = new State(this.layers, start);
    const sharks = this.layers.find(isSharks);
    const grids = new Set(this.layers.filter(isGrid).map((grid) => grid.array));
    let lastSnapshot = -Infinity;
    for (let turn = start; turn <= end; turn++) {
      state.turn = turn;
      const next = this.#startOf(turn + 1);
      for (let at = this.#startOf(turn); at < next; at++) {
        const row = this.#rows.at(at);
        state.apply(row);
        this.#note(row, turn, grids);
      }
      state.totals.forEach((total, index) => (this.totals[index][turn - start] = total));
      if (sharks) this.sizes[turn - start] = attributeOf(sharks, state.pieces(sharks).get(1), "size");
      for (const layer of this.layers) this.mostPieces = Math.max(this.mostPieces, state.pieces(layer).size);
      // Turns count too, since a wrong run can have thousands without an event.
      if (next + turn - lastSnapshot >= SNAPSHOT_SPACING) {
        this.#snapshots.push(state.copy());
        lastSnapshot = next + turn;
      }
    }
  }

  /**
   * @param {Row} row
   * @param {number} turn
   * @param {Set<number>} grids their arrays
   */
  #note(row, turn, grids) {
    const { writes } = row.shape;
    for (let at = 0; at < writes.length; at += 3) {
      const array = writes[at];
      if (grids.has(array)) this.#peaks[array] = Math.max(this.#peaks[array] ?? 0, row.number(writes[at + 2]));
    }
    this.hasBirths ||= turn > 0 && row.icon === "birth";
    if (row.kind === "STANDING_REASON") this.standingReasons.push(row);
    const turns = row.isEvent || row.kind === "WRONG" ? this.marks.get(row.icon) : undefined;
    if (turns && turns.at(-1) !== turn) turns.push(turn);
  }

  /** @param {number} turn */
  #startOf(turn) {
    return this.#rows.starts[turn - this.data.start];
  }
}

/**
 * The names of the marks that any of these runs has.
 * @param {Run[]} runs
 */
export function marksIn(runs) {
  return [...MARK_KEYS.keys()].filter((name) => runs.some((run) => run.marks.get(name)?.length));
}

/**
 * The layers that any of these runs uses, each once.
 * @param {Run[]} runs
 */
export function layersIn(runs) {
  const used = runs.flatMap((run) => run.layers.filter((layer) => layer.form === "TOTAL" || run.uses(layer)));
  return used.filter((layer, at) => used.findIndex(({ name }) => name === layer.name) === at);
}
