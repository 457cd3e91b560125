// Where on its cell each piece of a layer is drawn.
/** @import { Layer } from "./data.js" */
/** @import { Row } from "./rows.js" */
/** @import { Run, Step } from "./run.js" */
/** @import { Piece } from "./state.js" */
import { slotOf } from "./area.js";
import { Fate } from "./rows.js";
import { attributeOf } from "./state.js";

/**
 * @typedef {object} Pose
 * @property {number} cell
 * @property {number} facing
 * @property {Piece} piece
 * @property {string} exit the icon of the event by which it left in this step; empty if it did not
 * @property {boolean} isBorn whether it came on the board in this step
 * @property {Row} [move] its last in this step
 * @property {number} seat its place among those that share its cell and its fate
 * @property {number} crowd how many those are
 */

/**
 * The pieces on the page by id, and those that left in this step, where they were last seen.
 * @param {Run} run
 * @param {Layer} layer
 * @param {Step} step
 */
export function posesOf(run, layer, { turn, before, state, rows }) {
  /** @type {Map<number, Pose>} */
  const poses = new Map();
  /** @type {Map<number, Pose[]>} */
  const groups = new Map();
  /** @type {(id: number, piece: Piece, cell: number, exit: string) => void} */
  const place = (id, piece, cell, exit) => {
    if (slotOf(cell) < 0) return;
    const key = exit ? ~cell : cell;
    const group = groups.get(key) ?? [];
    const facing = attributeOf(layer, piece, "facing");
    const pose = { cell, facing, piece, exit, isBorn: false, seat: group.length, crowd: 0 };
    group.push(pose);
    groups.set(key, group);
    poses.set(id, pose);
  };
  for (const [id, piece] of state.pieces(layer)) place(id, piece, piece[0], "");

  const index = run.layers.indexOf(layer);
  const named = rows.flatMap((row) => (row.isEvent ? row.pieces.map((piece) => ({ row, ...piece })) : []));
  const own = named.filter((it) => it.layer === index);
  for (const { row, id, fate } of own) {
    const piece = before.pieces(layer).get(id);
    if (fate === Fate.LEFT && piece && !poses.has(id)) place(id, piece, row.cell, row.icon);
  }
  for (const { row, id, fate } of own) {
    const pose = poses.get(id);
    if (pose && fate === Fate.BORN) pose.isBorn = turn > 0;
    if (pose && row.from >= 0) {
      pose.move = row;
      if (pose.exit && pose.facing) pose.facing = row.shape.way || pose.facing;
    }
  }
  for (const group of groups.values()) for (const pose of group) pose.crowd = group.length;
  return poses;
}
