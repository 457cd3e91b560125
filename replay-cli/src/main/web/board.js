// Draws one run's world.
/** @import { Camera, View } from "./camera.js" */
/** @import { Selection } from "./data.js" */
/** @import { Attributes } from "./dom.js" */
/** @import { Pose } from "./pieces.js" */
/** @import { Run } from "./run.js" */
/** @import { Entry } from "./packed-events.js" */
/** @import { World } from "./world.js" */
import { Angler } from "./angler.js";
import { SLOTS, cellOf, slotOf } from "./area.js";
import { LEGIBLE_PIXELS } from "./camera.js";
import { page } from "./data.js";
import { colourOf, html, svg } from "./dom.js";
import { bindGestures } from "./gestures.js";
import { Kind, MARKS, isMove } from "./kinds.js";
import { Layer } from "./layer.js";
import {
  CELL,
  centreOf,
  differencePiece,
  effectOf,
  fishPiece,
  numberedFishPiece,
  onCell,
  preyOf,
  sharkPiece,
  smellPiece,
} from "./pieces.js";
import { hasPlace } from "./packed-events.js";
import { fishPosesOf, sharkPosesOf } from "./poses.js";
import { swarmOf } from "./swarm.js";

const TRAIL_MOVES = 24;

/** In cells wider than this many pixels, the numbers can be smaller and leave room for the pieces. */
const ROOMY_PIXELS = 44;

/** With more sharks and cells than a browser can animate, only those in view are drawn, and none glides. */
const IS_TEEMING = Math.min(page.sharkCount, SLOTS) > 400;

const { height, width } = page.window;

export class Board {
  #run;
  #camera;
  /** Those of the latest turn. */
  #drawSharks = () => {};
  #smells = new Layer("smells", smellPiece);
  #fish = new Layer("shoal", fishPiece);
  // A spare shark would come back gliding from wherever it was last seen.
  #sharks = new Layer("sharks", (id) => sharkPiece(id, this.#run.speeds[id]), { keepsSpares: false });
  #numberedFish = new Layer("school", numberedFishPiece, { keepsSpares: false });
  #angler = new Angler();
  #differences = new Layer("differences", differencePiece);
  #selection = svg("g", {});
  #prey = svg("g", { class: "prey" });
  #effects = svg("g", {});
  #swarm = svg("g", { class: "swarm" });
  #axes = svg("g", { class: "axes" });
  #scene = svg(
    "svg",
    { class: "scene" },
    svg("rect", { class: "water", width: width * CELL, height: height * CELL }),
    this.#angler.column,
    this.#smells.element,
    this.#swarm,
    this.#selection,
    this.#fish.element,
    this.#prey,
    this.#differences.element,
    this.#sharks.element,
    this.#numberedFish.element,
    this.#effects,
  );
  /** @type {Record<"shark" | "fish", Map<number, Pose>>} those that are on the page, by number */
  poses = { shark: new Map(), fish: new Map() };
  picture = svg("svg", { class: "board", role: "img" }, this.#axes, this.#scene, this.#angler.figure);
  element = html("div", "frame", this.picture);

  /**
   * @param {Run} run
   * @param {Camera} camera
   * @param {(cell: number) => void} onPick
   */
  constructor(run, camera, onPick) {
    this.#run = run;
    this.#camera = camera;
    this.picture.classList.toggle("teeming", IS_TEEMING);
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
    this.#angler.fit(view);
    this.picture.style.width = `${pixels * cols}px`;
    this.picture.style.height = `${pixels * rows}px`;
    this.picture.style.setProperty("--pixel", `${CELL / pixels}px`);
    this.picture.classList.toggle("dense", pixels < LEGIBLE_PIXELS);
    this.picture.classList.toggle("roomy", pixels > ROOMY_PIXELS);
    this.picture.classList.toggle("zoomed", isZoomed);
    if (IS_TEEMING) this.#drawSharks();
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
    this.poses = { shark: sharkPosesOf(world, visible), fish: fishPosesOf(world, visible) };

    this.#numberedFish.show(this.poses.fish);
    this.#angler.show(world.angler);

    this.#prey.replaceChildren(...visible.filter((event) => event.kind === Kind.ATE).map(preyOf));
    const marked = visible.filter((event) => MARKS.has(event.kind));
    this.#drawSharks = () => this.#showSharks(marked, differing);
    this.#drawSharks();
  }

  /**
   * With what there may be as many of: the marks of their events, and the cells that differ.
   * @param {Entry[]} marked
   * @param {Set<number>} differing
   */
  #showSharks(marked, differing) {
    const isSwarm = IS_TEEMING && this.#camera.view.pixels < LEGIBLE_PIXELS;
    const hasPiece = (/** @type {number} */ cell) => !IS_TEEMING || (!isSwarm && this.#camera.shows(cell));
    this.#swarm.replaceChildren(...(isSwarm ? swarmOf(this.poses.shark, differing) : []));
    this.#sharks.show(new Map([...this.poses.shark].filter(([, pose]) => hasPiece(pose.cell))));
    this.#differences.show(new Map([...differing].filter(hasPiece).map((cell) => [cell, undefined])));
    this.#effects.replaceChildren(...marked.filter((event) => hasPiece(event.cell)).map(effectOf));
  }

  /**
   * @param {World} world
   * @param {Selection} selection
   */
  showSelection(world, selection) {
    const cell = this.cellOf(selection);
    const frame = svg("rect", { x: -48, y: -48, width: 96, height: 96, rx: 13 });
    this.#selection.replaceChildren(
      ...(selection && selection.cell === undefined ? [this.#trail(selection, world.turn)] : []),
      ...(cell === undefined ? [] : [onCell("selected", cell, frame)]),
    );
  }

  /**
   * Where a selection is, if it is on the page.
   * @param {Selection} selection
   */
  cellOf(selection) {
    const { shark = 0, fish = 0, cell } = selection ?? {};
    return cell ?? (this.poses.shark.get(shark) ?? this.poses.fish.get(fish))?.cell;
  }

  /**
   * @param {NonNullable<Selection>} whose
   * @param {number} turn
   */
  #trail(whose, turn) {
    const moves = this.#run.history(
      turn,
      TRAIL_MOVES,
      (kind, shark, _, fish) => (shark === whose.shark || fish === whose.fish) && isMove(kind),
    );
    const lines = moves.flatMap(({ value: from, cell: to }, age) => {
      const [[x1, y1], [x2, y2]] = [centreOf(from), centreOf(to)];
      const opacity = 0.9 - (0.7 * age) / TRAIL_MOVES;
      const parts = [svg("line", { x1, y1, x2, y2 }), svg("circle", { cx: x1, cy: y1, r: 7 })];
      return slotOf(from) >= 0 && slotOf(to) >= 0 ? [svg("g", { opacity }, ...parts)] : [];
    });
    return svg("g", { class: `trail ${colourOf(whose.shark ?? 0)}` }, ...lines.reverse());
  }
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
