// Draws one run's world.
/** @import { Camera, View } from "./camera.js" */
/** @import { Selection } from "./data.js" */
/** @import { Attributes } from "./dom.js" */
/** @import { Pose } from "./pieces.js" */
/** @import { Run } from "./run.js" */
/** @import { Entry } from "./packed-events.js" */
/** @import { World } from "./world.js" */
import { SLOTS, cellOf, slotOf } from "./area.js";
import { LEGIBLE_PIXELS } from "./camera.js";
import { page } from "./data.js";
import { colourOf, html, svg } from "./dom.js";
import { bindGestures } from "./gestures.js";
import { Layer } from "./layer.js";
import {
  CELL,
  centreOf,
  differencePiece,
  effectOf,
  fishPiece,
  onCell,
  preyOf,
  sharkPiece,
  smellPiece,
} from "./pieces.js";
import { MARKS } from "./run.js";
import { Kind, hasPlace } from "./packed-events.js";

const TRAIL_MOVES = 24;

/** In cells wider than this many pixels, the numbers can be smaller and leave room for the pieces. */
const ROOMY_PIXELS = 44;

const { height, width } = page.window;

export class Board {
  #run;
  #smells = new Layer("smells", smellPiece);
  #fish = new Layer("shoal", fishPiece);
  // A spare shark would come back gliding from wherever it was last seen.
  #sharks = new Layer("sharks", sharkPiece, { keepsSpares: false });
  #differences = new Layer("differences", differencePiece);
  #selection = svg("g", {});
  #prey = svg("g", { class: "prey" });
  #effects = svg("g", {});
  #axes = svg("g", { class: "axes" });
  #scene = svg(
    "svg",
    { class: "scene" },
    svg("rect", { class: "water", width: width * CELL, height: height * CELL }),
    this.#smells.element,
    this.#selection,
    this.#fish.element,
    this.#prey,
    this.#differences.element,
    this.#sharks.element,
    this.#effects,
  );
  /** @type {Map<number, Pose>} the sharks that are drawn, by number */
  poses = new Map();
  picture = svg("svg", { class: "board", role: "img" }, this.#axes, this.#scene);
  element = html("div", "frame", this.picture);

  /**
   * @param {Run} run
   * @param {Camera} camera
   * @param {(cell: number) => void} onPick
   */
  constructor(run, camera, onPick) {
    this.#run = run;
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
  }

  /**
   * @param {World} world
   * @param {Entry[]} events those of its turn
   * @param {Set<number>} differing cells
   */
  show(world, events, differing) {
    const smells = new Map();
    const fish = new Map();
    for (let slot = 0; slot < SLOTS; slot++) {
      const cell = cellOf(slot);
      const owner = world.owners[slot];
      const turnsLeft = world.turnsLeft(slot);
      const freshness = turnsLeft / Math.max(this.#run.longestSmell, 1);
      if (owner) smells.set(cell, { owner, turnsLeft, freshness, underOwner: world.sharks.get(owner)?.cell === cell });
      if (world.fish[slot]) fish.set(cell, world.fish[slot]);
    }
    const visible = events.filter((event) => hasPlace(event) && slotOf(event.cell) >= 0);
    this.#smells.show(smells);
    this.#fish.show(fish);
    this.poses = posesOf(world, visible);
    this.#sharks.show(this.poses);
    this.#differences.show(new Map([...differing].map((cell) => [cell, undefined])));
    this.#prey.replaceChildren(...visible.filter((event) => event.kind === Kind.ATE).map(preyOf));
    this.#effects.replaceChildren(...visible.filter((event) => MARKS.has(event.kind)).map(effectOf));
  }

  /**
   * @param {World} world
   * @param {Selection} selection
   */
  showSelection(world, selection) {
    const id = selection?.shark;
    const cell = id === undefined ? selection?.cell : this.poses.get(id)?.cell;
    const frame = svg("rect", { x: -48, y: -48, width: 96, height: 96, rx: 13 });
    this.#selection.replaceChildren(
      ...(id === undefined ? [] : [this.#trail(id, world.turn)]),
      ...(cell === undefined ? [] : [onCell("selected", cell, frame)]),
    );
  }

  /**
   * @param {number} id
   * @param {number} turn
   */
  #trail(id, turn) {
    const moves = this.#run.history(turn, TRAIL_MOVES, (kind, shark) => kind === Kind.MOVED && shark === id);
    const lines = moves.flatMap(({ value: from, cell: to }, age) => {
      const [[x1, y1], [x2, y2]] = [centreOf(from), centreOf(to)];
      const opacity = 0.9 - (0.7 * age) / TRAIL_MOVES;
      const parts = [svg("line", { x1, y1, x2, y2 }), svg("circle", { cx: x1, cy: y1, r: 7 })];
      return slotOf(from) >= 0 && slotOf(to) >= 0 ? [svg("g", { opacity }, ...parts)] : [];
    });
    return svg("g", { class: `trail ${colourOf(id)}` }, ...lines.reverse());
  }
}

/**
 * The sharks to draw: those of the world, and those that this turn evicted, where they were last seen.
 * @param {World} world
 * @param {Entry[]} events
 */
function posesOf(world, events) {
  /** @type {Map<number, Pose>} */
  const poses = new Map();
  /** @type {Map<number, Pose[]>} */
  const groups = new Map();
  /** @type {(id: number, shark: {cell: number, facing: number, size: number}, evicted: boolean) => void} */
  const place = (id, { cell, facing, size }, evicted) => {
    const key = evicted ? ~cell : cell;
    const group = groups.get(key) ?? [];
    const pose = { cell, facing, size, evicted, seat: group.length, crowd: 0 };
    group.push(pose);
    for (const member of group) member.crowd = group.length;
    groups.set(key, group);
    poses.set(id, pose);
  };
  for (const [id, shark] of world.sharks) place(id, shark, false);
  const facings = new Map();
  for (const { kind, shark, cell, extra } of events) {
    if (kind === Kind.MOVED) facings.set(shark, extra);
    if (kind === Kind.EVICTED && !poses.has(shark))
      place(shark, { cell, facing: facings.get(shark) ?? 0, size: 0 }, true);
  }
  return poses;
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
