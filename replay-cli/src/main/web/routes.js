// The way that a move takes: straight, across joined edges, or to a wall and back.
/** @import { Row } from "./rows.js" */
import { cellAt, colOf, rowOf } from "./area.js";
import { IS_SHARK_GAME, page } from "./data.js";
import { CELL, centreOf } from "./pieces.js";

/** @typedef {number[][][]} Route Lines of points, in board units. A move across an edge has one line on each side,
 * which reaches past it. */

/** Across and down, by the code of a heading. */
const STEPS = [0, 0, 0, -1, 0, 1, -1, 0, 1, 0, -1, -1, 1, -1, -1, 1, 1, 1];

/** The legs of a bounce lie this far apart, so that they can be told apart. */
const LANE = 16;

/**
 * @param {Row} move
 * @returns {Route}
 */
export function routeOf({ from, cell: to, shape: { way = 0, intoWall = 0 } }) {
  if (intoWall) return [bounce(from, to, intoWall, way)];
  // The heading of a shark's move is the way it faces afterwards.
  return (way && !IS_SHARK_GAME && flight(from, to, way)) || [[centreOf(from), centreOf(to)]];
}

/** @param {Route} route */
export function isStraight(route) {
  return route.length === 1 && route[0].length === 2;
}

/** @param {Route} route */
export function pathOf(route) {
  return route.map((line) => `M${line.join(" ")}`).join("");
}

/**
 * The frames of an animation along a route, at an even speed.
 * @param {Route} route
 */
export function keyframesOf(route) {
  let length = 0;
  const frames = route.flatMap((line) =>
    line.map(([x, y], at) => {
      length += at === 0 ? 0 : Math.hypot(x - line[at - 1][0], y - line[at - 1][1]);
      return { transform: `translate(${x}px, ${y}px)`, offset: length };
    }),
  );
  return frames.map((frame) => ({ ...frame, offset: frame.offset / (length || 1) }));
}

/** @type {(way: number) => number[]} */
const stepOf = (way) => STEPS.slice(2 * way, 2 * way + 2);

/**
 * The shortest flight this way. Whole laps are left out, unless the flight has nothing else.
 * @type {(from: number, to: number, way: number) => Route | undefined}
 */
function flight(from, to, way) {
  const [across, down] = stepOf(way);
  /** @type {(cell: number, sign: number) => number[]} */
  const beyond = (cell, sign) => centreOf(cell).map((at, axis) => at + sign * stepOf(way)[axis] * CELL);
  const route = [[centreOf(from)]];
  let cell = from;
  do {
    const [row, col] = [rowOf(cell) + down, colOf(cell) + across];
    const next = cellAt({ row: (row + page.rows) % page.rows, col: (col + page.columns) % page.columns });
    if (rowOf(next) !== row || colOf(next) !== col) {
      route[route.length - 1].push(beyond(cell, 1));
      route.push([beyond(next, -1)]);
    }
    cell = next;
  } while (cell !== to && cell !== from);
  route[route.length - 1].push(centreOf(to));
  return cell === to ? route : undefined;
}

/**
 * To the wall ahead, and also to the opposite one if the piece ends up facing as before.
 * @type {(from: number, to: number, intoWall: number, way: number) => number[][]}
 */
function bounce(from, to, intoWall, way) {
  const [across, down] = stepOf(intoWall);
  const points = [centreOf(from)];
  for (const [leg, sign] of (way === intoWall ? [1, -1] : [1]).entries()) {
    const row = down === 0 ? rowOf(from) : sign * down > 0 ? page.rows - 1 : 0;
    const col = across === 0 ? colOf(from) : sign * across > 0 ? page.columns - 1 : 0;
    const [x, y] = centreOf(cellAt({ row, col }));
    for (const lane of [leg * LANE, (leg + 1) * LANE]) {
      points.push([x + sign * across * 44 + Math.abs(down) * lane, y + sign * down * 44 + Math.abs(across) * lane]);
    }
  }
  return [...points, centreOf(to)];
}
