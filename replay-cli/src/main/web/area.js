// A cell is row * columns + col on the whole board. A slot numbers only the cells on the page, row by row.
import { page } from "./data.js";

const { row: top, col: left, height, width } = page.window;

export const SLOTS = height * width;
export const IS_WHOLE_BOARD = SLOTS === page.rows * page.columns;

/** @param {number} cell */
export function rowOf(cell) {
  return Math.floor(cell / page.columns);
}

/** @param {number} cell */
export function colOf(cell) {
  return cell % page.columns;
}

/** @param {{row: number, col: number}} place */
export function cellAt({ row, col }) {
  return row * page.columns + col;
}

/**
 * The cell's slot, or -1 if it is not on the page.
 * @param {number} cell
 */
export function slotOf(cell) {
  const down = rowOf(cell) - top;
  const across = colOf(cell) - left;
  return down >= 0 && down < height && across >= 0 && across < width ? down * width + across : -1;
}

/** @param {number} slot */
export function cellOf(slot) {
  return cellAt({ row: top + Math.floor(slot / width), col: left + (slot % width) });
}

/**
 * The cell this far from another, stopping at the edge of what the page shows.
 * @param {number} cell
 * @param {number} down
 * @param {number} across
 */
export function stepFrom(cell, down, across) {
  return cellAt({
    row: Math.min(Math.max(rowOf(cell) + down, top), top + height - 1),
    col: Math.min(Math.max(colOf(cell) + across, left), left + width - 1),
  });
}
