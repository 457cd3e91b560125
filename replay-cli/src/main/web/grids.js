// Draws the grids of a state, and a counter that stands over a column.
/** @import { Camera } from "./camera.js" */
/** @import { Layer } from "./data.js" */
/** @import { Run, Step } from "./run.js" */
import { SLOTS, cellOf, slotOf } from "./area.js";
import { LEGIBLE_PIXELS } from "./camera.js";
import { page } from "./data.js";
import { setAttribute, setText, sprite, svg } from "./dom.js";
import { lifetimeOf } from "./facts.js";
import { CELL, centreOf, inHue, onCell, sizedPiece, smellPiece } from "./pieces.js";
import { Pool } from "./pool.js";

/**
 * @typedef {object} Drawing One layer on a board.
 * @property {Element} element
 * @property {(step: Step) => void} show
 * @property {boolean} [followsCamera] whether it must be shown again when the view changes
 */

const SHADES = 8;

/** The height of the figure over a column, whatever the size of a cell. board.css leaves room for it. */
export const MARKER_PIXELS = 44;

const AXIS_PIXELS = 17;

/**
 * Numbers on shaded cells. Thousands of cells take only one path for each shade, and only those in view get a number.
 * A second grid of amounts has smaller numbers under those of the first, and no shades.
 * @param {Run} run
 * @param {Layer} grid
 * @param {Camera} camera
 * @param {number} peak the amount that gets the darkest shade
 * @returns {Drawing}
 */
export function amountsOf(run, grid, camera, peak) {
  const rank = run.layers.filter(({ form }) => form === "AMOUNT").indexOf(grid);
  const shades = Array.from({ length: SHADES }, (_, at) => svg("path", { "fill-opacity": 0.12 + 0.07 * at }));
  const numbers = new Pool("numbers", (cell) => amountPiece(cell, rank));
  const element = inHue(grid, svg("g", { class: "amounts", "data-layer": grid.name }, ...shades, numbers.element));
  /** @param {Step} step */
  const show = ({ turn, before, state }) => {
    const paths = shades.map(() => "");
    const amounts = new Map();
    for (let slot = 0; slot < SLOTS; slot++) {
      const [cell, value] = [cellOf(slot), state.get(grid, slot)];
      if (value > 0 && rank === 0) {
        // The root keeps small amounts apart where a few cells hold most of the sum.
        paths[Math.ceil(SHADES * Math.sqrt(value / peak)) - 1] += `M${centreOf(cell)}${TILE}`;
      }
      if (camera.view.pixels >= LEGIBLE_PIXELS && camera.shows(cell)) {
        amounts.set(cell, { value, change: turn > 0 ? value - before.get(grid, slot) : 0 });
      }
    }
    shades.forEach((shade, at) => setAttribute(shade, "d", paths[at]));
    numbers.show(amounts);
  };
  return { element, show, followsCamera: true };
}

/** From a cell's centre, the outline of its tile. */
export const TILE = "m-35-47h70q12 0 12 12v70q0 12-12 12h-70q-12 0-12-12v-70q0-12 12-12z";

/**
 * @param {number} cell
 * @param {number} rank
 */
function amountPiece(cell, rank) {
  const number = svg("text", rank === 0 ? {} : { x: (rank - 2) * 28, y: 35 });
  const changed = svg("text", { class: "change", x: 41, y: 33 });
  /** @param {{value: number, change: number}} amount */
  const update = ({ value, change }) => {
    const digits = rank === 0 ? Math.min(String(value).length, 6) : 6;
    setAttribute(number, "class", `value digits-${digits}${change ? " changed" : value ? "" : " zero"}`);
    setText(number, value);
    setText(changed, change && rank === 0 ? `${change > 0 ? "+" : "−"}${Math.abs(change)}` : "");
  };
  return { element: onCell("amount", cell, number, changed), update };
}

/**
 * Cells in the colours of their owners, fading as they age.
 * @param {Run} run
 * @param {Layer} grid
 * @returns {Drawing}
 */
export function ownersOf(run, grid) {
  const smells = new Pool("smells", smellPiece);
  const lifetime = lifetimeOf(run, grid);
  const owners = run.layers.findLast((layer) => layer.isNumbered);
  /** @param {Step} step */
  const show = ({ state }) => {
    const items = new Map();
    for (let slot = 0; slot < SLOTS; slot++) {
      const owner = state.get(grid, slot);
      if (!owner) continue;
      const turnsLeft = lifetime && state.get(lifetime, slot);
      const freshness = lifetime ? (turnsLeft ?? 0) / Math.max(run.peak(lifetime), 1) : 1;
      const underOwner = owners !== undefined && state.pieces(owners).get(owner)?.[0] === cellOf(slot);
      items.set(cellOf(slot), { owner, turnsLeft, freshness, underOwner });
    }
    smells.show(items);
  };
  return { element: smells.element, show };
}

/**
 * A sprite on each cell that has a size. One that goes in this step stays in sight until its eater has arrived.
 * @param {Layer} grid
 * @returns {Drawing}
 */
export function sizesOf(grid) {
  const shoal = new Pool("shoal", (cell) => sizedPiece(grid, cell));
  const prey = svg("g", { class: "prey" });
  /** @param {Step} step */
  const show = ({ before, state, rows }) => {
    const sizes = new Map();
    for (let slot = 0; slot < SLOTS; slot++) if (state.get(grid, slot)) sizes.set(cellOf(slot), state.get(grid, slot));
    shoal.show(sizes);
    const gone = rows.filter(({ isEvent, cell }) => isEvent && !sizes.has(cell) && before.get(grid, slotOf(cell)));
    prey.replaceChildren(
      ...[...new Set(gone.map((row) => row.cell))].map((cell) => {
        const { element, update } = sizedPiece(grid, cell);
        update(before.get(grid, slotOf(cell)));
        return element;
      }),
    );
  };
  return { element: svg("g", {}, shoal.element, prey), show };
}

/**
 * A figure above a tinted column. It lies outside the scene, which is clipped when zoomed, and so is placed by the view.
 * @param {Layer} counter
 * @param {Camera} camera
 * @returns {Drawing}
 */
export function markerOf(counter, camera) {
  const shape = counter.sprite ? svg("path", { d: counter.sprite }) : sprite("marker");
  const column = svg("rect", { x: -CELL / 2, width: CELL, rx: 13 });
  const element = svg("g", { class: "marker" }, column, shape);
  /** @param {Step} step */
  const show = ({ state }) => {
    const { left, rows, cols, pixels } = camera.view;
    const lift = ((AXIS_PIXELS + MARKER_PIXELS / 2) * CELL) / pixels;
    const inView = state.total(counter) - page.window.col - left;
    setAttribute(shape, "transform", `translate(0 ${-lift}) scale(${MARKER_PIXELS / pixels})`);
    setAttribute(column, "height", String(rows * CELL));
    element.style.transform = `translate(${(inView + 0.5) * CELL}px)`;
    element.toggleAttribute("data-spare", inView < 0 || inView >= cols);
  };
  return { element, show, followsCamera: true };
}
