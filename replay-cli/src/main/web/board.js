// Draws one run's layers.
/** @import { Camera, View } from "./camera.js" */
/** @import { Layer, Selection } from "./data.js" */
/** @import { Attributes } from "./dom.js" */
/** @import { Drawing } from "./grids.js" */
/** @import { Player } from "./player.js" */
/** @import { Pose } from "./poses.js" */
/** @import { Row } from "./rows.js" */
/** @import { Run, Step } from "./run.js" */
import { IS_WHOLE_BOARD, slotOf } from "./area.js";
import { LEGIBLE_PIXELS } from "./camera.js";
import { IS_SHARK_GAME, isPieces, isSharks, page } from "./data.js";
import { colourOf, html, svg } from "./dom.js";
import { bindGestures } from "./gestures.js";
import { TILE, amountsOf, markerOf, ownersOf, sizesOf } from "./grids.js";
import { isMarked } from "./marks.js";
import { CELL, centreOf, differencePiece, effectOf, onCell, pieceOf } from "./pieces.js";
import { Pool } from "./pool.js";
import { posesOf } from "./poses.js";
import { isStraight, keyframesOf, pathOf, routeOf } from "./routes.js";
import { swarmOf } from "./swarm.js";

const TRAIL_MOVES = 24;

/** The routes of more moves than this would hide the board. */
const MOST_ROUTES = 8;

/** A browser can animate about this many pieces. With more, only those in view are drawn, and none glides. */
const MOST_GLIDERS = 400;

/** In cells wider than this many pixels, the numbers can be smaller and leave room for the pieces. */
const ROOMY_PIXELS = 44;

const { height, width } = page.window;

export class Board {
  #run;
  #camera;
  #isTeeming;
  /** @type {Drawing[]} */
  #drawings = [];
  /** @type {Map<Layer, Pool<Pose>>} */
  #pools = new Map();
  /** Draws again what depends on the view. */
  #refresh = () => {};
  #differences = new Pool("differences", differencePiece);
  #notes = svg("g", {});
  #selection = svg("g", {});
  #effects = svg("g", {});
  #swarm = svg("g", { class: "swarm" });
  #axes = svg("g", { class: "axes" });
  #scene = svg("svg", { class: "scene" });
  /** @type {Map<Layer, Map<number, Pose>>} the pieces that are on the page, by id */
  poses = new Map();
  picture = svg("svg", { class: "board", role: "img" }, this.#axes, this.#scene);
  element = html("div", "frame", this.picture);

  /**
   * @param {Run} run
   * @param {Run[]} runs all of the page, which share their shades
   * @param {Camera} camera
   * @param {(cell: number) => void} onPick
   */
  constructor(run, runs, camera, onPick) {
    this.#run = run;
    this.#camera = camera;
    this.#isTeeming = run.mostPieces > MOST_GLIDERS;
    /** @type {(form: string, draw: (layer: Layer) => Drawing) => Element[]} */
    const all = (form, draw) => {
      const drawings = run.layers.filter((layer) => layer.form === form).map(draw);
      this.#drawings.push(...drawings);
      return drawings.map((drawing) => drawing.element);
    };
    /** @type {(grid: Layer) => number} */
    const peakOf = (grid) => Math.max(...runs.map((each) => each.peak(each.layer(grid.name) ?? grid)), 1);
    // A fish that is eaten is drawn over its shark. A spare piece would come back gliding from where it was last seen.
    for (const layer of (IS_SHARK_GAME ? run.layers.toReversed() : run.layers).filter(isPieces)) {
      this.#pools.set(layer, new Pool("gliders", (id) => pieceOf(layer, id), { keepsSpares: false }));
    }
    this.#scene.append(
      svg("rect", { class: "water", width: width * CELL, height: height * CELL }),
      ...all("OWNER", (grid) => ownersOf(run, grid)),
      ...all("AMOUNT", (grid) => amountsOf(run, grid, camera, peakOf(grid))),
      this.#swarm,
      this.#notes,
      this.#selection,
      ...all("SIZED", sizesOf),
      this.#differences.element,
      ...[...this.#pools.values()].map((pool) => pool.element),
      this.#effects,
    );
    this.picture.append(...all("COLUMN", (counter) => markerOf(counter, camera)));
    this.picture.classList.toggle("teeming", this.#isTeeming);
    this.picture.classList.toggle("cropped", !IS_WHOLE_BOARD || !IS_SHARK_GAME);
    this.element.style.setProperty("--shape", `${width} / ${height}`);
    bindGestures(this.picture, camera, onPick);
    camera.watch(this.element);
    camera.addEventListener("change", () => this.#fit(camera));
  }

  /**
   * Sizes the picture in pixels. With a size in percent, Chromium lays out all of its texts again in every turn.
   * @param {Camera} camera
   */
  #fit({ view, isZoomed }) {
    const { top, left, rows, cols, pixels } = view;
    const extent = `${cols * CELL} ${rows * CELL}`;
    this.picture.setAttribute("viewBox", `0 0 ${extent}`);
    this.#scene.setAttribute("viewBox", `${left * CELL} ${top * CELL} ${extent}`);
    this.#axes.replaceChildren(...axesOf(view));
    this.picture.style.width = `${pixels * cols}px`;
    this.picture.style.height = `${pixels * rows}px`;
    this.picture.style.setProperty("--pixel", `${CELL / pixels}px`);
    this.picture.classList.toggle("dense", pixels < LEGIBLE_PIXELS);
    this.picture.classList.toggle("roomy", pixels > ROOMY_PIXELS);
    this.picture.classList.toggle("zoomed", isZoomed);
    this.#refresh();
  }

  /**
   * @param {Step} step
   * @param {Set<number>} differing cells
   * @param {Player} player
   */
  show(step, differing, { glideMillis, rewound }) {
    this.poses = new Map([...this.#pools.keys()].map((layer) => [layer, posesOf(this.#run, layer, step)]));
    const marked = step.rows.filter((row) => row.isEvent && isMarked(row) && slotOf(row.cell) >= 0);
    for (const drawing of this.#drawings) drawing.show(step);
    this.#showPieces(marked, differing);
    this.#showNotes(step);
    if (glideMillis > 0 && !rewound && !this.#isTeeming) this.#followRoutes(glideMillis);
    this.#refresh = () => {
      for (const drawing of this.#drawings) if (drawing.followsCamera) drawing.show(step);
      if (this.#isTeeming || differing.size > MOST_GLIDERS) this.#showPieces(marked, differing);
    };
  }

  /**
   * With what there may be as many of: the marks of their events, and the cells that differ.
   * @param {Row[]} marked
   * @param {Set<number>} differing
   */
  #showPieces(marked, differing) {
    const isCrowded = this.#isTeeming || differing.size > MOST_GLIDERS;
    const isSwarm = isCrowded && this.#camera.view.pixels < LEGIBLE_PIXELS;
    const hasPiece = (/** @type {number} */ cell) => !isCrowded || (!isSwarm && this.#camera.shows(cell));
    this.#swarm.replaceChildren(...(isSwarm ? swarmOf(this.poses, differing) : []));
    for (const [layer, poses] of this.poses) {
      this.#pools.get(layer)?.show(new Map([...poses].filter(([, pose]) => hasPiece(pose.cell))));
    }
    this.#differences.show(new Map([...differing].filter(hasPiece).map((cell) => [cell, undefined])));
    this.#effects.replaceChildren(...marked.filter((event) => hasPiece(event.cell)).map(effectOf));
  }

  /**
   * The routes of flights and bounces, the cells that make the answer, and what the rules would have done in a wrong turn.
   * @param {Step} step
   */
  #showNotes({ turn, rows, rowsOfTurn }) {
    const moves = rows.filter(
      (row) => row.isEvent && row.from >= 0 && (IS_SHARK_GAME ? row.shape.intoWall : row.from !== row.cell),
    );
    // Where two runs are compared, the other board shows it.
    const expected = rowsOfTurn.filter((row) => row.kind === "EXPECTED" && turn !== page.finding?.firstTurn);
    const answer = rows.filter((row) => row.kind === "ANSWER");
    /** @type {(className: string, located: Row[]) => Element[]} */
    const tiles = (className, located) => {
      const cells = new Set(located.map((row) => row.cell).filter((cell) => slotOf(cell) >= 0));
      const d = [...cells].map((cell) => `M${centreOf(cell)}${TILE}`).join("");
      return d ? [svg("path", { class: className, d })] : [];
    };
    this.#notes.replaceChildren(
      ...tiles("of-answer", answer),
      ...tiles("expected", expected),
      ...expected.filter((row) => row.from >= 0).map((move) => routeLine(move, "route expected")),
      ...(moves.length > MOST_ROUTES ? [] : moves.map((move) => routeLine(move, "route"))),
    );
  }

  /**
   * A straight glide would take a piece that crosses an edge, or bounces, along a way that it never took.
   * @param {number} duration
   */
  #followRoutes(duration) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    for (const [layer, poses] of this.poses) {
      for (const [id, { move }] of poses) {
        const route = move && routeOf(move);
        if (route && !isStraight(route)) this.#pools.get(layer)?.get(id)?.animate(keyframesOf(route), duration);
      }
    }
  }

  /**
   * A piece gets its trail, and a cell the routes of the anonymous pieces that come to it or leave it.
   * @param {Step} step
   * @param {Selection} selection
   */
  showSelection(step, selection) {
    const cell = this.cellOf(selection);
    const layer = this.#run.layer(selection?.layer);
    const frame = svg("rect", { x: -48, y: -48, width: 96, height: 96, rx: 13 });
    const isPassing = (/** @type {Row} */ row) =>
      row.isEvent && row.from >= 0 && (row.cell === cell || row.from === cell);
    this.#selection.replaceChildren(
      ...(layer ? [this.#trail(step, layer, selection?.id ?? 0)] : []),
      ...(layer || IS_SHARK_GAME ? [] : step.rows.filter(isPassing).map((move) => routeLine(move, "route chosen"))),
      ...(cell === undefined ? [] : [onCell("selected", cell, frame)]),
    );
  }

  /**
   * Where a selection is, if it is on the page.
   * @param {Selection} selection
   */
  cellOf(selection) {
    const layer = this.#run.layer(selection?.layer);
    return layer ? this.poses.get(layer)?.get(selection?.id ?? 0)?.cell : selection?.cell;
  }

  /**
   * @param {Step} step
   * @param {Layer} layer
   * @param {number} id
   */
  #trail(step, layer, id) {
    const index = this.#run.layers.indexOf(layer);
    const isOwnMove = (/** @type {Row} */ row) => row.id === id && row.from >= 0 && row.shape.pieces[0] === index;
    const lines = this.#run.history(step, TRAIL_MOVES, isOwnMove).flatMap(({ row }, age) => {
      if (!row.isEvent || slotOf(row.from) < 0 || slotOf(row.cell) < 0) return [];
      const line = routeLine(row, "leg");
      line.setAttribute("opacity", String(0.9 - (0.7 * age) / TRAIL_MOVES));
      return line;
    });
    return svg("g", { class: `trail ${colourOf(isSharks(layer) ? id : 0)}` }, ...lines.reverse());
  }
}

/**
 * A line from a dot where a move starts.
 * @param {Row} move
 * @param {string} className
 */
function routeLine(move, className) {
  const [cx, cy] = centreOf(move.from);
  return svg("g", { class: className }, svg("path", { d: pathOf(routeOf(move)) }), svg("circle", { cx, cy, r: 7 }));
}

/**
 * The numbers of the rows and columns in view. On a dense board the style leaves only every fifth.
 * @param {View} view
 */
function axesOf({ top, left, rows, cols }) {
  /** @type {(first: number, count: number, place: (along: number) => Attributes) => Element[]} */
  const numbers = (first, count, place) =>
    Array.from({ length: count }, (_, i) => {
      const number = svg("text", place((i + 0.5) * CELL), String(first + i));
      number.classList.toggle("minor", (first + i) % 5 !== 0);
      return number;
    });
  return [
    ...numbers(page.base + page.window.col + left, cols, (x) => ({ x, dy: "-0.8em" })),
    ...numbers(page.base + page.window.row + top, rows, (y) => ({ class: "row-number", dx: "-0.45em", y })),
  ];
}
