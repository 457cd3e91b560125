// The game's own explanations, ready worded. PackedReasons.java describes the format.
/** @import { ReasonData } from "./data.js" */
import { cellAt } from "./area.js";
import { columnsOf, inflate } from "./packing.js";
import { cellName } from "./text.js";

const ALL_TURNS = -1;
const CELL_SLOT = "\x01";
const SLOTS = new RegExp(`[${CELL_SLOT}\x02]`, "g");

export class PackedReasons {
  #forms;
  /** @type {Map<number, Int32Array>} */
  #numbers = new Map();
  /** @type {Map<number, {turn: number, lines: string[]}[]>} those of the sharks that were asked about */
  #entries = new Map();

  /** @param {ReasonData} data */
  static async load({ forms, numbers }) {
    return new PackedReasons(new TextDecoder().decode(await inflate(forms)).split("\n"), await inflate(numbers));
  }

  /**
   * @param {string[]} forms
   * @param {Uint8Array} bytes
   */
  constructor(forms, bytes) {
    this.#forms = forms;
    const next = columnsOf(bytes);
    for (let [left] = next(1); left > 0; left--) {
      const [shark, length] = next(2);
      this.#numbers.set(shark, next(length));
    }
  }

  /**
   * What `shark inspect --why` says of a shark that is on the page in this turn.
   * @param {number} shark
   * @param {number} turn
   */
  forTurn(shark, turn) {
    return this.#entriesOf(shark).findLast((entry) => entry.turn !== ALL_TURNS && entry.turn <= turn)?.lines ?? [];
  }

  /**
   * What all its choices go by, such as its orders of preference.
   * @param {number} shark
   */
  forAllTurns(shark) {
    return this.#entriesOf(shark).at(0)?.lines ?? [];
  }

  /** @param {number} shark */
  #entriesOf(shark) {
    const entries = this.#entries.get(shark) ?? this.#unpack(this.#numbers.get(shark) ?? new Int32Array());
    this.#entries.set(shark, entries);
    return entries;
  }

  /** @param {Int32Array} numbers */
  #unpack(numbers) {
    const entries = [];
    let [at, turn, row, col] = [0, 0, 0, 0];
    const next = () => numbers[at++];
    /** @param {string} slot */
    const fill = (slot) =>
      slot === CELL_SLOT ? cellName(cellAt({ row: (row += next()), col: (col += next()) })) : String(next());
    while (at < numbers.length) {
      turn += next();
      entries.push({ turn, lines: Array.from({ length: next() }, () => this.#forms[next()].replace(SLOTS, fill)) });
    }
    return entries;
  }
}
