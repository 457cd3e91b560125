// The icons of rows that also get a mark on the scrubber. RunRecorder.java gives each row its icon.
/** @import { Row } from "./rows.js" */

/** The key that goes to the next mark of each name. */
export const MARK_KEYS = new Map([
  ["meal", "m"],
  ["growth", "g"],
  ["eviction", "e"],
  ["catch", "h"],
  ["fight", "f"],
  ["loss", "v"],
  ["wrong", "w"],
]);

/** @param {Row} row */
export function isMarked(row) {
  return MARK_KEYS.has(row.icon);
}

/**
 * Whether a row is about a mark that a piece has left on a cell, and not about the piece.
 * @param {Row} row
 */
export function isAboutSmell({ icon }) {
  return icon === "smell" || icon === "faded";
}
