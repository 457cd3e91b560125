// The shape of the JSON that Page.java puts in the page.

/**
 * @typedef {object} PageData
 * @property {string} game its name for people
 * @property {number} rows of the whole board
 * @property {number} columns
 * @property {number} sharkCount
 * @property {number} fishCount of those that have numbers
 * @property {boolean} hasSpeeds
 * @property {boolean} isBestLine whether a run is the best of many lines of play
 * @property {number} from the first turn on the page
 * @property {number} to the last turn on the page
 * @property {number} base the number that people give to the first row and column
 * @property {Rectangle} window the cells on the page
 * @property {RunData[]} runs one or two
 * @property {Finding} [finding] there if the runs are two
 * @property {EventType[]} eventTypes in the order of their codes, which start at 1
 * @property {Record<string, string>} sprites the game's own paths, by piece
 * @property {Record<string, string>} texts
 */

/**
 * @typedef {object} EventType
 * @property {string} name
 * @property {string} label
 * @property {string[]} fields
 * @property {string} [sentence] the game's own
 */

/** @typedef {{row: number, col: number}} Place */
/** @typedef {Place & {height: number, width: number}} Rectangle */

/**
 * @typedef {object} RunData
 * @property {string} title
 * @property {string} origin
 * @property {string} answer in words
 * @property {string} ending why it has no turn after its last, in words
 * @property {string[]} cautions
 * @property {string | null} traced what a program's trace shows, in words; null for a solver's run
 * @property {string[]} observed the aspects that it shows
 * @property {boolean} countsMeals whether it shows how many meals a shark has had
 * @property {number | null} lastTurn of the whole run; null if it was not played to its end
 * @property {Start} start
 * @property {number} turns how many of them the events cover
 * @property {string} events
 * @property {string} figures
 * @property {string} [speeds] those of the sharks that swim onto the page
 * @property {ReasonData} [reasons] there if the game was at hand
 */

/** @typedef {{forms: string, numbers: string, lastTurn: number}} ReasonData */

/**
 * @typedef {object} Start The world before the page's first turn, as `shark inspect --json` gives it.
 * @property {number} turn
 * @property {number | null} score null if the run shows none
 * @property {{col: number}} [angler]
 * @property {(Place & {id: number, size?: number, eaten?: number, speed?: number, facing?: string})[]} sharks
 * @property {(Place & ({size: number} | {id: number, facing: string}))[]} fish
 * @property {(Place & {owner: number, turnsLeft: number})[]} smells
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

/** @typedef {{shark?: number, fish?: number, cell?: number} | null} Selection It has one of the three. */

/** @type {PageData} */
export const page = JSON.parse(document.getElementById("data")?.textContent ?? "");

/** What the runs are called, by their place in `page.runs`. */
export const LETTERS = ["A", "B"];

/** Directions, by their code in events. */
export const FACINGS = ["NONE", "UP", "DOWN", "LEFT", "RIGHT", "UP_LEFT", "UP_RIGHT", "DOWN_LEFT", "DOWN_RIGHT"];

/** A shark that is alone in its game needs no number. One with a speed is of a kind that comes in shoals. */
export const HAS_LONE_SHARK = page.sharkCount === 1 && !page.hasSpeeds;

/** @param {number} turn */
export function isOnPage(turn) {
  return turn >= page.from && turn <= page.to;
}
