// Draws one run's world.
/** @import { Selection } from "./data.js" */
/** @import { Attributes } from "./dom.js" */
/** @import { Pose } from "./pieces.js" */
/** @import { Run } from "./run.js" */
/** @import { Entry } from "./packed-events.js" */
/** @import { World } from "./world.js" */
import { SLOTS, cellOf, slotOf } from "./area.js";
import { page } from "./data.js";
import { colourOf, html, svg } from "./dom.js";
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
import { Kind } from "./packed-events.js";

const TRAIL_MOVES = 24;

/** In cells narrower than this many pixels, the corners' numbers would only be noise. */
const LEGIBLE_PIXELS = 20;

/** In cells wider than this, the numbers can be smaller and leave room for the pieces. */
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

  /**
   * @param {Run} run
   * @param {(cell: number) => void} onPick
   */
  constructor(run, onPick) {
    this.#run = run;
    const water = svg("rect", { class: "water", width: width * CELL, height: height * CELL });
    this.picture = svg(
      "svg",
      { class: "board", role: "img", viewBox: `0 0 ${width * CELL} ${height * CELL}` },
      axes(),
      water,
      this.#smells.element,
      this.#selection,
      this.#fish.element,
      this.#prey,
      this.#differences.element,
      this.#sharks.element,
      this.#effects,
    );
    this.element = html("div", "frame", this.picture);
    this.element.style.setProperty("--shape", `${width} / ${height}`);
    this.element.style.setProperty("--legible", `${height * (LEGIBLE_PIXELS + 1)}px`);
    this.element.addEventListener("click", ({ clientX, clientY }) => {
      const edges = water.getBoundingClientRect();
      const down = Math.floor(((clientY - edges.top) / edges.height) * height);
      const across = Math.floor(((clientX - edges.left) / edges.width) * width);
      if (down >= 0 && down < height && across >= 0 && across < width) onPick(cellOf(down * width + across));
    });
    new ResizeObserver(([frame]) => this.#fit(frame.contentRect)).observe(this.element);
  }

  /**
   * Sizes the picture in pixels. With a size in percent, Chromium lays out all of its texts again in every turn.
   * @param {DOMRectReadOnly} room
   */
  #fit(room) {
    const pixels = Math.max(Math.min(room.width / width, room.height / height), 1);
    this.picture.style.width = `${pixels * width}px`;
    this.picture.style.height = `${pixels * height}px`;
    this.picture.style.setProperty("--pixel", `${CELL / pixels}px`);
    this.picture.classList.toggle("dense", pixels < LEGIBLE_PIXELS);
    this.picture.classList.toggle("roomy", pixels > ROOMY_PIXELS);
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
    const visible = events.filter((event) => slotOf(event.cell) >= 0);
    this.#smells.show(smells);
    this.#fish.show(fish);
    this.#sharks.show(posesOf(world, visible));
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
    const cell = id === undefined ? selection?.cell : world.sharks.get(id)?.cell;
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

/** The numbers of the rows and columns. On a dense board the style leaves only every fifth. */
function axes() {
  /** @type {(first: number, count: number, place: (along: number) => Attributes) => Element[]} */
  const numbers = (first, count, place) =>
    Array.from({ length: count }, (_, i) => {
      const number = svg("text", place((i + 0.5) * CELL), String(first + i));
      number.classList.toggle("minor", (first + i) % 5 !== 0);
      return number;
    });
  return svg(
    "g",
    { class: "axes" },
    ...numbers(page.window.col, width, (x) => ({ x, dy: "-0.8em" })),
    ...numbers(page.window.row, height, (y) => ({ class: "row-number", dx: "-0.45em", y })),
  );
}
