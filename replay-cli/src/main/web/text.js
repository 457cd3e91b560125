// Text for people, from the same bundles as the command line's.
/** @import { Entry } from "./packed-events.js" */
import { colOf, rowOf } from "./area.js";
import { FACINGS, page } from "./data.js";
import { Kind } from "./packed-events.js";

/** Down and across, by the code of a facing. */
const STEPS = ["0,0", "-1,0", "1,0", "0,-1", "0,1"];

/**
 * Fills a text as Messages.java does: `{0}` is the first value, and `{0|turn|turns}` a word that agrees with it.
 * @param {string} key
 * @param {...(string | number)} values
 */
export function say(key, ...values) {
  return page.texts[key].replace(/\{(\d)(?:\|([^|}]*)\|([^|}]*))?\}/g, (_, index, one, many) => {
    const value = String(values[index]);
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

/** @param {Entry} event */
export function describe({ kind, shark, cell, value, extra }) {
  const at = cellName(cell);
  switch (kind) {
    case Kind.MOVED:
      return say(moveKey(value, cell, extra), shark, cellName(value), at, directionName(extra));
    case Kind.ATE:
      return say("event.Ate", shark, at, value);
    case Kind.GREW:
      return say(extra ? "event.Grew.keepingMeals" : "event.Grew", shark, value, extra);
    case Kind.EVICTED:
      return say(value ? "event.Evicted" : "event.Evicted.unseen", shark, value, at);
    case Kind.SMELL_DECAYED:
      return say("event.SmellDecayed", shark, at);
    default:
      return say("event.SmellLaid", shark, at, value);
  }
}

/**
 * @param {number} from
 * @param {number} to
 * @param {number} facing
 */
function moveKey(from, to, facing) {
  if (!facing) return "event.Moved.unseen";
  const way = [Math.sign(rowOf(to) - rowOf(from)), Math.sign(colOf(to) - colOf(from))];
  return String(way) === STEPS[facing] ? "event.Moved" : "event.Moved.facing";
}
