// Which of the page's cells are in view, and how large. Both boards share it, and listen for "change".
import { slotOf } from "./area.js";
import { IS_SHARK_GAME, page } from "./data.js";

/**
 * @typedef {object} View Whole cells, counted from the page's top left one.
 * @property {number} top
 * @property {number} left
 * @property {number} rows
 * @property {number} cols
 * @property {number} pixels the width of a cell
 */

/** In cells narrower than this many pixels, the corners' numbers would only be noise. */
export const LEGIBLE_PIXELS = 22;

/** A shark with a speed has three numbers to show, and a declared layer may have several pieces on a cell. */
const CLOSE_UP_PIXELS = page.hasSpeeds || !IS_SHARK_GAME ? 46 : 30;
const ZOOM_STEP = 1.4;
const FEWEST_CELLS = 3;

const { height, width } = page.window;

export class Camera extends EventTarget {
  /** @type {View} */
  view = { top: 0, left: 0, rows: height, cols: width, pixels: 1 };
  /** @type {Element[]} */
  #frames = [];
  #room = { width, height };
  /** The width of a cell that was asked for. The board is never drawn smaller than would fit. */
  #wanted = 0;
  #observer = new ResizeObserver(() => this.#measure());

  /** @param {Element} frame the room for a board */
  watch(frame) {
    this.#frames.push(frame);
    this.#observer.observe(frame);
  }

  get isZoomed() {
    return this.view.rows < height || this.view.cols < width;
  }

  /** @param {number} cell */
  shows(cell) {
    const [down, across] = placeOf(cell) ?? [-1, -1];
    const { top, left, rows, cols } = this.view;
    return down > top && down < top + rows && across > left && across < left + cols;
  }

  /** @param {number} way 1 for closer, -1 for further */
  canZoom(way) {
    const { rows, cols } = this.view;
    return way > 0
      ? Math.max(rows, cols) > FEWEST_CELLS && Math.min(rows, cols) >= Math.min(FEWEST_CELLS + 1, height, width)
      : this.isZoomed;
  }

  /**
   * @param {number} way 1 for closer, -1 for further
   * @param {number} [cell] to have in the middle
   */
  zoom(way, cell) {
    if (!this.canZoom(way)) return;
    const { top, left, rows, cols, pixels } = this.view;
    this.#wanted = pixels * ZOOM_STEP ** way;
    this.#aim(...(placeOf(cell) ?? [top + rows / 2, left + cols / 2]));
    if (!this.isZoomed) this.#wanted = 0;
  }

  /**
   * If the whole board is too small to read, closes in on the first of these cells, and on the others where they fit.
   * @param {number[]} cells
   */
  closeIn(cells) {
    this.#measure();
    const [first, ...others] = cells.filter((cell) => slotOf(cell) >= 0);
    const middle = placeOf(first);
    if (!middle || this.view.pixels >= LEGIBLE_PIXELS) return;
    this.#wanted = CLOSE_UP_PIXELS;
    this.#aim(...middle);
    for (const cell of [...others.slice(0, 1), first]) this.reveal(cell);
  }

  /**
   * If a cell is out of view, moves no further than it takes to show it with its neighbours.
   * @param {number} [cell]
   */
  reveal(cell) {
    const place = placeOf(cell);
    if (!place) return;
    const { top, left, rows, cols } = this.view;
    /** @type {(start: number, count: number, middle: number) => number} */
    const nearest = (start, count, middle) => {
      if (middle > start && middle < start + count) return start;
      const margin = count > 2 ? 1.5 : 0.5;
      return clamp(start, middle + margin - count, middle - margin);
    };
    this.moveTo(nearest(top, rows, place[0]), nearest(left, cols, place[1]));
  }

  /**
   * @param {number} top
   * @param {number} left
   */
  moveTo(top, left) {
    this.#aim(top + this.view.rows / 2, left + this.view.cols / 2);
  }

  #measure() {
    const boxes = this.#frames.map((frame) => frame.getBoundingClientRect());
    this.#room = {
      width: Math.min(...boxes.map((box) => box.width)),
      height: Math.min(...boxes.map((box) => box.height)),
    };
    this.moveTo(this.view.top, this.view.left);
  }

  /**
   * @param {number} down
   * @param {number} across
   */
  #aim(down, across) {
    const room = this.#room;
    const pixels = Math.max(Math.min(room.width / width, room.height / height), this.#wanted, 1);
    // The addition makes up for what the division lost.
    const rows = clamp(Math.floor(room.height / pixels + 1e-6), 1, height);
    const cols = clamp(Math.floor(room.width / pixels + 1e-6), 1, width);
    const top = clamp(Math.round(down - rows / 2), 0, height - rows);
    const left = clamp(Math.round(across - cols / 2), 0, width - cols);
    const view = { top, left, rows, cols, pixels };
    if (JSON.stringify(view) === JSON.stringify(this.view)) return;
    this.view = view;
    this.dispatchEvent(new Event("change"));
  }
}

/**
 * The middle of a cell that is on the page.
 * @param {number} [cell]
 * @returns {[number, number] | undefined}
 */
function placeOf(cell) {
  const slot = cell === undefined ? -1 : slotOf(cell);
  return slot < 0 ? undefined : [Math.floor(slot / width) + 0.5, (slot % width) + 0.5];
}

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
