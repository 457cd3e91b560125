// The angler, who stands on the shore above a column.
/** @import { View } from "./camera.js" */
import { page } from "./data.js";
import { sprite, svg } from "./dom.js";
import { CELL } from "./pieces.js";

/** The figure's height, whatever the size of a cell. board.css leaves that much room above the columns' numbers. */
export const ANGLER_PIXELS = 44;

const NUMBERS_PIXELS = 17;

export class Angler {
  #shape = sprite("angler");
  /** It lies outside the scene, which is clipped when zoomed, and so is placed by the view. */
  figure = svg("g", { class: "angler" }, this.#shape);
  column = svg("rect", { class: "angled", width: CELL, height: page.window.height * CELL, rx: 13 });
  #view = { left: 0, cols: page.window.width };
  #col = -1;

  /** @param {View} view */
  fit(view) {
    const lift = ((NUMBERS_PIXELS + ANGLER_PIXELS / 2) * CELL) / view.pixels;
    this.#shape.setAttribute("transform", `translate(0 ${-lift}) scale(${ANGLER_PIXELS / view.pixels})`);
    this.#view = view;
    this.show(this.#col);
  }

  /** @param {number} col on the whole board; -1 if there is no angler */
  show(col) {
    this.#col = col;
    const onPage = col - page.window.col;
    const inView = onPage - this.#view.left;
    this.figure.style.transform = `translate(${(inView + 0.5) * CELL}px)`;
    this.column.style.transform = `translate(${onPage * CELL}px)`;
    for (const part of [this.figure, this.column])
      part.toggleAttribute("data-spare", inView < 0 || inView >= this.#view.cols);
  }
}
