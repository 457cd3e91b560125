// Text for people, from the same bundles as the command line's.
/** @import { Entry } from "./packed-events.js" */
import { colOf, rowOf } from "./area.js";
import { FACINGS, page } from "./data.js";
import { Kind, typeOf } from "./kinds.js";
import { NO_CELL, valuesOf } from "./packed-events.js";

/** Down and across, by the code of a facing. */
const STEPS = ["0,0", "-1,0", "1,0", "0,-1", "0,1"];

/**
 * @param {string} key
 * @param {...(string | number)} values
 */
export function say(key, ...values) {
  return fill(page.texts[key], values);
}

/**
 * Fills a text as Messages.java does: `{0}` is the first value, and `{0|turn|turns}` a word that agrees with it.
 * @param {string} text
 * @param {(string | number)[]} values
 */
function fill(text, values) {
  return text.replace(/\{(\d)(?:\|([^|}]*)\|([^|}]*))?\}/g, (slot, index, one, many) => {
    const value = String(values[index] ?? slot);
    if (one === undefined) return value;
    return value === "1" ? one : many;
  });
}

/** @param {number} cell */
export function cellName(cell) {
  return `(${rowOf(cell) + page.base},${colOf(cell) + page.base})`;
}

/** @param {number} facing */
export function directionName(facing) {
  return say(`world.direction.${FACINGS[facing]}`);
}

/**
 * As EventText.java: in the game's own words, if it has any and the event has all the fields that they name.
 * @param {Entry} event
 */
export function describe(event) {
  const { label, fields, sentence } = typeOf(event.kind);
  const values = valuesOf(event);
  const words = fields.map((field, position) => wordFor(field, values[position]));
  const fits = fields.every(
    (field, position) => isKnown(field, values[position]) || !sentence?.includes(`{${position}`),
  );
  return sentence !== undefined && fits ? fill(sentence, words) : say(`event.${label}${variantOf(event)}`, ...words);
}

/** @type {(field: string) => boolean} */
const isCell = (field) => field === "from" || field === "to" || field === "at";

/** @type {(field: string, value: number) => boolean} */
const isKnown = (field, value) =>
  isCell(field) ? value !== NO_CELL : value !== 0 || (field !== "facing" && field !== "by");

/**
 * @param {string} field
 * @param {number} value
 */
function wordFor(field, value) {
  if (isCell(field)) return cellName(value);
  if (field === "facing") return directionName(value);
  return field === "col" ? value + page.base : value;
}

/**
 * Three types have other sentences, for where their usual one would not be true.
 * @param {Entry} event
 */
function variantOf({ kind, cell, namesCell, value, extra }) {
  if (kind === Kind.GREW) return extra ? ".keepingMeals" : "";
  if (kind === Kind.EVICTED) return value && namesCell ? "" : ".unseen";
  if (kind !== Kind.MOVED) return "";
  if (!extra) return ".unseen";
  const way = [Math.sign(rowOf(cell) - rowOf(value)), Math.sign(colOf(cell) - colOf(value))];
  return String(way) === STEPS[extra] ? "" : ".facing";
}
