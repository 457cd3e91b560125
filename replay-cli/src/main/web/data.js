// The shape of the JSON that Page.java puts in the page.

/**
 * @typedef {object} PageData
 * @property {string} game its name for people
 * @property {number} rows of the whole board
 * @property {number} columns
 * @property {number | null} sharkCount null in a game that declares its own layers
 * @property {boolean} hasSpeeds
 * @property {boolean} isBestLine whether a run is the best of many lines of play
 * @property {number} from the first turn on the page
 * @property {number} to the last turn on the page
 * @property {number | null} openAt the turn to show first, if the runs have no difference
 * @property {number} base the number that people give to the first row and column
 * @property {boolean} inputCountsFromOne
 * @property {{row: number, col: number, height: number, width: number}} window the cells on the page
 * @property {RunData[]} runs one or two
 * @property {string | null} [recording] of the second run's program; see source/recording.js
 * @property {Finding} [finding] how two runs compare
 * @property {{title: string, rule: string}[]} phases those of a turn; none in a shark game
 * @property {Record<string, string>} sprites a shark game's own paths, by piece; empty for the usual one
 * @property {Record<string, string>} texts
 */

/**
 * @typedef {object} RunData
 * @property {string} title
 * @property {string} origin
 * @property {string} answer in words
 * @property {string} ending why it has no turn after its last, in words
 * @property {string[]} cautions
 * @property {string | null} traced what a program's trace shows, in words; null for a solver's run
 * @property {number | null} lastTurn of the whole run; null if it was not played to its end
 * @property {number} start the turn before its first on the page
 * @property {number} end its last turn on the page, or its very last if that comes before the page's first
 * @property {number} reasonsEnd the last turn that has all of its reasons
 * @property {Layer[]} layers
 * @property {string} shapes see rows.js
 * @property {string} numbers
 */

/**
 * @typedef {object} Layer A part of the game's state. Look.java describes the forms.
 * @property {string} name
 * @property {string} title
 * @property {string} pieceTitle the word for one of its pieces
 * @property {"AMOUNT" | "SIZED" | "OWNER" | "LIFETIME" | "NUMBERED" | "PLAIN" | "TOTAL" | "COLUMN"} form
 * @property {number} hue
 * @property {string} sprite an SVG path, or empty
 * @property {string} label the attribute that is written on a piece, or empty
 * @property {boolean} isNumbered
 * @property {{name: string, title: string}[]} attributes
 * @property {number} array the first of its arrays; see PageLayers.java
 */

/**
 * @typedef {object} Finding What `shark diff` says of the two runs.
 * @property {"identical" | "equivalent" | "different" | "open"} verdict open if they agree as far as they were played
 * @property {string | null} caveat
 * @property {string[]} compared what both runs show, as `layer` and `layer.attribute`
 * @property {string[]} reasons
 * @property {number | null} cellOutside one that differs then, and is not on the page
 * @property {number | null} firstTurn
 * @property {number | null} choiceTurn
 */

/** @typedef {{layer?: string, id?: number, cell?: number} | null} Selection A numbered piece, or a cell. */

/** @type {PageData} */
export const page = JSON.parse(document.getElementById("data")?.textContent ?? "");

/** What the runs are called, by their place in `page.runs`. */
export const LETTERS = ["A", "B"];

/** Headings, by their codes. */
export const FACINGS = ["NONE", "UP", "DOWN", "LEFT", "RIGHT", "UP_LEFT", "UP_RIGHT", "DOWN_LEFT", "DOWN_RIGHT"];

export const NO_CELL = -1;

/** Stands in place of a phase for all phases of a turn. */
export const WHOLE_TURN = -1;

/** The shark games have their own sprites and words. */
export const IS_SHARK_GAME = page.sharkCount !== null;

/** A shark that is alone in its game needs no number. Sharks with speeds always have numbers. */
export const HAS_LONE_SHARK = page.sharkCount === 1 && !page.hasSpeeds;

/** @param {number} turn */
export function isOnPage(turn) {
  return turn >= page.from && turn <= page.to;
}

/** @param {Layer} layer */
export function isPieces({ form }) {
  return form === "NUMBERED" || form === "PLAIN";
}

/** @param {Layer} layer */
export function isGrid(layer) {
  return !isPieces(layer) && layer.form !== "TOTAL" && layer.form !== "COLUMN";
}

/** @param {Layer} layer */
export function isSharks({ name }) {
  return IS_SHARK_GAME && name === "sharks";
}
