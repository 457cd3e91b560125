// The shape of the JSON that Page.java puts in the page.

/**
 * @typedef {object} PageData
 * @property {string} game its name for people
 * @property {number} size the rows, and the columns, of the whole board
 * @property {number} sharkCount
 * @property {number} from the first turn on the page
 * @property {number} to the last turn on the page
 * @property {number} base the number that people give to the first row and column
 * @property {Rectangle} window the cells on the page
 * @property {RunData[]} runs one or two
 * @property {Finding} [finding] there if the runs are two
 * @property {Record<string, string>} texts
 */

/** @typedef {{row: number, col: number, height: number, width: number}} Rectangle */

/**
 * @typedef {object} RunData
 * @property {string} title
 * @property {string} origin
 * @property {string} answer in words
 * @property {string} ending why it has no turn after its last, in words
 * @property {string[]} cautions
 * @property {string | null} traced what a program's trace shows, in words; null for a solver's run
 * @property {string[]} observed the aspects that it shows
 * @property {number | null} lastTurn of the whole run; null if it was not played to its end
 * @property {Start} start
 * @property {number} turns how many of them the events cover
 * @property {string} events
 * @property {string} figures
 * @property {ReasonData} [reasons] there if the game was at hand
 */

/** @typedef {{forms: string, numbers: string, lastTurn: number}} ReasonData */

/**
 * @typedef {object} Start The world before the page's first turn, as `shark inspect --json` gives it.
 * @property {number} turn
 * @property {{id: number, row: number, col: number, size?: number, eaten?: number, facing?: string}[]} sharks
 * @property {{row: number, col: number, size: number}[]} fish
 * @property {{row: number, col: number, owner: number, turnsLeft: number}[]} smells
 */

/**
 * @typedef {object} Finding What `shark diff` says of the two runs.
 * @property {"identical" | "equivalent" | "different" | "open"} verdict open if they agree as far as they were played
 * @property {string | null} caveat
 * @property {string[]} compared the aspects that both runs show
 * @property {string[]} reasons
 * @property {number | null} cellOutside one that differs then, and is not on the page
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

/** @param {number} turn */
export function isOnPage(turn) {
  return turn >= page.from && turn <= page.to;
}
