// Where on its cell each shark and each numbered fish is drawn.
/** @import { Entry } from "./packed-events.js" */
/** @import { Pose } from "./pieces.js" */
/** @import { World } from "./world.js" */
import { EXITS, Kind, MARKS } from "./kinds.js";

/** @typedef {{id: number, kind: number, cell: number, facing?: number}} Exit */

/**
 * The sharks of the world, and those that left it in this turn, where they were last seen.
 * @param {World} world
 * @param {Entry[]} events
 */
export function sharkPosesOf({ sharks, lastFacings }, events) {
  const exits = events.filter(({ kind }) => EXITS.has(kind));
  return posesOf(
    sharks,
    exits.map(({ kind, shark, cell }) => ({ id: shark, kind, cell, facing: lastFacings.get(shark) })),
  );
}

/**
 * Likewise, the fish that have numbers.
 * @param {World} world
 * @param {Entry[]} events
 */
export function fishPosesOf({ numberedFish, lastFacings }, events) {
  const exits = events.filter(({ kind }) => kind === Kind.FISH_EATEN);
  return posesOf(
    numberedFish,
    exits.map(({ kind, fish, cell }) => ({ id: fish, kind, cell, facing: lastFacings.get(-fish) })),
  );
}

/**
 * @param {Map<number, {cell: number, facing: number, size?: number}>} present
 * @param {Exit[]} exits
 */
function posesOf(present, exits) {
  /** @type {Map<number, Pose>} */
  const poses = new Map();
  /** @type {Map<number, Pose[]>} */
  const groups = new Map();
  /** @type {(id: number, piece: {cell: number, facing?: number, size?: number}, exit: string) => void} */
  const place = (id, { cell, facing = 0, size = 0 }, exit) => {
    const key = exit ? ~cell : cell;
    const group = groups.get(key) ?? [];
    const pose = { cell, facing, size, exit, seat: group.length, crowd: 0 };
    group.push(pose);
    for (const member of group) member.crowd = group.length;
    groups.set(key, group);
    poses.set(id, pose);
  };
  for (const [id, piece] of present) place(id, piece, "");
  for (const exit of exits) {
    if (!poses.has(exit.id)) place(exit.id, exit, MARKS.get(exit.kind) ?? "");
  }
  return poses;
}
