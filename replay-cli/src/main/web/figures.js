// Counts of the whole board, whatever part of it the page shows. PackedFigures.java packs them.
import { columnsOf } from "./packing.js";

/**
 * @typedef {object} Figures
 * @property {number} sharks
 * @property {number} fish
 * @property {number} size the first shark's; 0 if it has none, or the run does not show it
 * @property {number} eaten
 * @property {number} score not packed, since it may pass 32 bits: the run adds it up
 * @property {number} outside how many events of the turn lie outside the page's cells
 */

/**
 * @param {Uint8Array} bytes
 * @param {number} turns
 * @returns {Figures[]} those before the page's first turn, and those after each of its turns
 */
export function unpackFigures(bytes, turns) {
  const nextColumn = columnsOf(bytes);
  const [sharks, fish, size, eaten, outside] = Array.from({ length: 5 }, () => {
    let sum = 0;
    return nextColumn(turns + 1).map((change) => (sum += change));
  });
  return Array.from(sharks, (_, i) => ({
    sharks: sharks[i],
    fish: fish[i],
    size: size[i],
    eaten: eaten[i],
    score: 0,
    outside: outside[i],
  }));
}
