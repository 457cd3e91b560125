// A learner's program, line by line, as PackedSteps.java writes it.

/**
 * @typedef {number | string | null | false | Container} Value false is a value that the probe did not read
 * @typedef {{isCut: boolean, keys?: Key[], items: Value[]}} Container a sequence has no keys
 * @typedef {string | number} Key
 * @typedef {{variable: number, path: Key[]}} Place a part of a variable
 * @typedef {Place & {value?: Value}} Change without a value, the variable leaves its scope
 * @typedef {{line: number, depth: number, scope: string, changes: Change[]}} SourceStep a line that ran
 */

/**
 * @typedef {object} WrongPart
 * @property {number} cell -1 if it has none
 * @property {string} [expression] missing if its last write is not known
 * @property {number} [step] the one that last wrote it; missing if it did not change
 * @property {number} [copiedAt] the line that then copied it, or 0
 */

/**
 * @typedef {object} RecordingData
 * @property {string} file
 * @property {number} turn
 * @property {"COMPLETE" | "CRASHED" | "TOO_LONG"} end
 * @property {string[]} source
 * @property {{name: string, depth: number}[]} variables depth 0 is global
 * @property {Change[]} start
 * @property {SourceStep[]} steps
 * @property {WrongPart[]} wrong
 * @property {(Place & {cell: number})[]} grid where the program keeps each cell
 */

export class Recording {
  /** @type {(Value | undefined)[][]} by variable, before the first step and after each. They share what did not change. */
  #values;
  /** @type {Map<number, number>} the last line of the loop that begins at each line */
  #loops = new Map();

  /** @param {RecordingData} data */
  constructor(data) {
    this.data = data;
    /** @type {(Value | undefined)[]} */
    let values = [];
    this.#values = [data.start, ...data.steps.map((step) => step.changes)].map((changes) => {
      values = [...values];
      for (const { variable, path, value } of changes) values[variable] = replaced(values[variable], path, value);
      return values;
    });
    this.#findLoops();
  }

  /**
   * The value at a place after a step; step -1 is the start.
   * @param {number} step
   * @param {Place} place
   */
  valueAt(step, { variable, path }) {
    return path.reduce(partOf, this.#values[step + 1][variable]);
  }

  /**
   * The first step after the innermost loop that holds this one. Outside a loop, the next step that is not in a call.
   * @param {number} index
   */
  stepAfterLoop(index) {
    const { steps } = this.data;
    const { line, depth } = steps[index];
    const around = [...this.#loops].filter(([start, end]) => start <= line && line <= end);
    const [first, last] = around.sort(([a], [b]) => b - a).at(0) ?? [line, line];
    const isInside = (/** @type {SourceStep} */ step) =>
      step.depth > depth || (step.depth === depth && step.line >= first && step.line <= last);
    const after = steps.findIndex((step, at) => at > index && !isInside(step));
    return after < 0 ? steps.length - 1 : after;
  }

  /**
   * The next step on a line, going round to the first; -1 if the line did not run.
   * @param {number} line
   * @param {number} index
   */
  nextStepOn(line, index) {
    const next = this.data.steps.findIndex((step, at) => at > index && step.line === line);
    return next < 0 ? this.data.steps.findIndex((step) => step.line === line) : next;
  }

  /** A jump back within one call shows a loop, in any language. Its body may go on in lines that are indented further. */
  #findLoops() {
    const { steps, source } = this.data;
    /** @type {SourceStep[]} by depth */
    const latest = [];
    for (const step of steps) {
      const before = latest[step.depth];
      if (before?.scope === step.scope && step.line < before.line) {
        this.#loops.set(step.line, Math.max(this.#loops.get(step.line) ?? 0, before.line));
      }
      latest.length = step.depth;
      latest[step.depth] = step;
    }
    const indentOf = (/** @type {number} */ line) => source[line - 1]?.search(/\S/) ?? 0;
    for (const [first, seen] of this.#loops) {
      let last = seen;
      while (last < source.length && (indentOf(last + 1) < 0 || indentOf(last + 1) > indentOf(first))) last++;
      this.#loops.set(first, last);
    }
  }
}

/**
 * @param {Value | undefined} value
 * @returns {value is Container}
 */
export function isContainer(value) {
  return typeof value === "object" && value !== null;
}

/**
 * @param {Value | undefined} value
 * @param {Key} key
 * @returns {Value | undefined} undefined if there is no such part
 */
export function partOf(value, key) {
  if (!isContainer(value)) return value === false ? false : undefined;
  const part = value.items[value.keys ? value.keys.indexOf(key) : Number(key)];
  return part === undefined && value.isCut ? false : part;
}

/** @type {(whole: Value | undefined, path: Key[], value: Value | undefined) => Value | undefined} */
function replaced(whole, [key, ...rest], value) {
  if (key === undefined || !isContainer(whole)) return value;
  const items = [...whole.items];
  items[whole.keys ? whole.keys.indexOf(key) : Number(key)] = replaced(partOf(whole, key), rest, value) ?? null;
  return { ...whole, items };
}
