// The kinds of event. Their fields and sentences come with the page; here is only how each is shown.
import { page } from "./data.js";

/**
 * The codes of the types, by their names in EventType.java. The two that are not positive are no events.
 * @type {Record<string, number>}
 */
export const Kind = Object.fromEntries([
  ["FISH_ENTERED", -1],
  ["SHARK_ENTERED", 0],
  ...page.eventTypes.map(({ name }, index) => [name, index + 1]),
]);

/** The kinds that get a mark on the scrubber, with the marks' names. */
export const MARKS = new Map([
  [Kind.ATE, "meal"],
  [Kind.FISH_EATEN, "meal"],
  [Kind.GREW, "growth"],
  [Kind.EVICTED, "eviction"],
  [Kind.CAUGHT, "catch"],
  [Kind.SHARK_EATEN, "fight"],
  [Kind.VANISHED, "loss"],
]);

/** The key that goes to the next mark of each name. */
export const MARK_KEYS = new Map([
  ["meal", "m"],
  ["growth", "g"],
  ["eviction", "e"],
  ["catch", "h"],
  ["fight", "f"],
  ["loss", "v"],
]);

/** The icons of the kinds that have no mark, and are not shown as a move. */
export const ICONS = new Map([
  [Kind.SMELL_LAID, "smell"],
  [Kind.SMELL_DECAYED, "faded"],
  [Kind.SCORED, "score"],
]);

/** The kinds that take their shark off the board. */
export const EXITS = new Set([Kind.EVICTED, Kind.CAUGHT, Kind.SHARK_EATEN, Kind.VANISHED]);

/** @param {number} kind an event's */
export function typeOf(kind) {
  return page.eventTypes[kind - 1];
}

/** @param {number} kind */
export function isMove(kind) {
  return kind > 0 && typeOf(kind).fields.includes("from");
}

/** @param {number} kind */
export function isSmell(kind) {
  return kind === Kind.SMELL_LAID || kind === Kind.SMELL_DECAYED;
}
