// Thousands of pieces seen from afar. A few long paths cost the browser far less than a piece for each.
/** @import { Layer } from "./data.js" */
/** @import { Pose } from "./poses.js" */
import { isSharks } from "./data.js";
import { colourOf, svg } from "./dom.js";
import { centreOf, inHue } from "./pieces.js";

/** From a cell's centre, by the code of a facing: a wedge that points that way, or a diamond for none or for a crowd. */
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

/** For a piece that faces no way. It leaves the shade of its cell in sight. */
const DOT = "m0-28 28 28-28 28-28-28z";

/**
 * @param {Map<Layer, Map<number, Pose>>} layers
 * @param {Set<number>} differing cells
 */
export function swarmOf(layers, differing) {
  const contested = [...differing].map((cell) => `M${centreOf(cell)}m-50-50h100v100h-100z`).join("");
  const swarms = [...layers].flatMap(([layer, poses]) => {
    /** @type {Map<string, string>} by class */
    const paths = new Map();
    for (const [id, { cell, facing, exit, seat, crowd }] of poses) {
      const colour = isSharks(layer) ? colourOf(id) : "";
      const shape = crowd > 1 ? SHAPES[0] : colour || facing ? SHAPES[facing] : DOT;
      if (!exit && seat === 0) paths.set(colour, `${paths.get(colour) ?? ""}M${centreOf(cell)}${shape}`);
    }
    return [...paths].map(([colour, d]) =>
      colour ? svg("path", { class: colour, d }) : inHue(layer, svg("path", { d })),
    );
  });
  return [svg("path", { class: "contested", d: contested }), ...swarms];
}
