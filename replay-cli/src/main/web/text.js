// Text for people, from the same bundles as the command line's.
/** @import { Layer } from "./data.js" */
import { colOf, rowOf } from "./area.js";
import { FACINGS, IS_SHARK_GAME, page } from "./data.js";

/**
 * Fills a text as Messages.java does: `{0}` is the first value, and `{0|turn|turns}` a word that agrees with it.
 * @param {string} key
 * @param {...(string | number)} values
 */
export function say(key, ...values) {
  return page.texts[key].replace(/\{(\d)(?:\|([^|}]*)\|([^|}]*))?\}/g, (slot, index, one, many) => {
    const value = String(values[index] ?? slot);
    if (one === undefined) return value;
    return value === "1" ? one : many;
  });
}

/**
 * A text about a layer. A shark game's layer may have its own, under `key.layer`. The general one gets the layer's title and
 * the word for one piece after the other values.
 * @param {string} key
 * @param {Layer} layer
 * @param {...(string | number)} values
 */
export function sayOf(key, layer, ...values) {
  const own = `${key}.${layer.name}`;
  return say(IS_SHARK_GAME && own in page.texts ? own : key, ...values, layer.title, layer.pieceTitle);
}

/** @param {number} cell */
export function cellName(cell) {
  return `(${rowOf(cell) + page.base},${colOf(cell) + page.base})`;
}

/** @param {number} facing */
export function directionName(facing) {
  return say(`world.direction.${FACINGS[facing]}`);
}
