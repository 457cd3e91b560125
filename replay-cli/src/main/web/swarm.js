// Thousands of sharks seen from afar. A few long paths cost the browser far less than a piece for each.
/** @import { Pose } from "./pieces.js" */
import { colourOf, svg } from "./dom.js";
import { centreOf } from "./pieces.js";

/** From a cell's centre, by the code of a facing: a wedge that points that way, or a diamond where none is known. */
const SHAPES = [
  "m0-45 45 45-45 45-45-45z",
  "m0-48 40 92h-80z",
  "m0 48 40-92h-80z",
  "m-48 0 92 40v-80z",
  "m48 0-92 40v-80z",
  "m-42-42 88 34-54 54z",
  "m42-42-88 34 54 54z",
  "m-42 42 88-34-54-54z",
  "m42 42-88-34 54-54z",
];

/**
 * @param {Map<number, Pose>} sharks
 * @param {Set<number>} differing cells
 */
export function swarmOf(sharks, differing) {
  /** @type {Map<string, string>} by class */
  const paths = new Map([
    ["contested", [...differing].map((cell) => `M${centreOf(cell)}m-50-50h100v100h-100z`).join("")],
  ]);
  for (const [id, { cell, facing, exit }] of sharks) {
    if (!exit) paths.set(colourOf(id), `${paths.get(colourOf(id)) ?? ""}M${centreOf(cell)}${SHAPES[facing]}`);
  }
  return [...paths].map(([className, d]) => svg("path", { class: className, d }));
}
