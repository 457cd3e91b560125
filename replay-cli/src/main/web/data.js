// The shape of the JSON that Page.java puts in the page.

/**
 * @typedef {object} PageData
 * @property {string} game its name for people
 * @property {number} size the rows, and the columns, of the whole board
 * @property {number} sharkCount
 * @property {number} from the first turn on the page
 * @property {number} to the last turn on the page
 * @property {Rectangle} window the cells on the page
 * @property {RunData[]} runs one or two
 * @property {Finding} [finding] there if the runs are two
 * @property {Record<string, string>} texts
 */

/** @typedef {{row: number, col: number, height: number, width: number}} Rectangle */

/**
 * @typedef {object} RunData
 * @property {string} name
 * @property {string} solver
 * @property {string} answer in words
 * @property {string | null} traced what a program's trace shows, in words; null for a solver's run
 * @property {number} lastTurn of the whole run
 * @property {Start} start
 * @property {number} turns how many of them the events cover
 * @property {string} events
 */

/**
 * @typedef {object} Start The world before the page's first turn, as `shark inspect --json` gives it.
 * @property {number} turn
 * @property {{id: number, row: number, col: number, size?: number, eaten?: number, facing?: string}[]} sharks
 * @property {{row: number, col: number, size: number}[]} fish
 * @property {{row: number, col: number, owner: number, turnsLeft: number}[]} smells
 */

/**
 * @typedef {object} Finding What `shark diff` says of the two runs.
 * @property {"identical" | "equivalent" | "different"} verdict
 * @property {string} headline
 * @property {string | null} caveat
 * @property {string[]} compared the aspects that both runs show
 * @property {string[]} reasons
 * @property {number | null} firstTurn
 * @property {number | null} choiceTurn
 */

/** @typedef {{shark: number, cell?: undefined} | {cell: number, shark?: undefined} | null} Selection */

/** @type {PageData} */
export const page = JSON.parse(document.getElementById("data")?.textContent ?? "");

/** What the runs are called, by their place in `page.runs`. */
export const LETTERS = ["A", "B"];

/** Directions, by their code in events. */
export const FACINGS = ["NONE", "UP", "DOWN", "LEFT", "RIGHT"];
