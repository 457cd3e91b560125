// The pointer on a board: a click picks a cell, a drag moves the view, and the wheel with Ctrl zooms.
/** @import { Camera } from "./camera.js" */
import { cellOf } from "./area.js";
import { page } from "./data.js";

/** A pointer that moves less than this is still a click. */
const STEADY_PIXELS = 6;

/** A pinch on a touchpad comes as many small turns of the wheel. */
const WHEEL_STEP = 40;

/**
 * @param {SVGSVGElement} picture
 * @param {Camera} camera
 * @param {(cell: number) => void} onPick
 */
export function bindGestures(picture, camera, onPick) {
  /** @param {MouseEvent} event */
  const cellUnder = ({ clientX, clientY }) => {
    const { top, left, rows, cols, pixels } = camera.view;
    const edges = picture.getBoundingClientRect();
    const down = Math.floor((clientY - edges.top) / pixels);
    const across = Math.floor((clientX - edges.left) / pixels);
    const isInside = down >= 0 && down < rows && across >= 0 && across < cols;
    return isInside ? cellOf((top + down) * page.window.width + left + across) : undefined;
  };

  let grip = { x: 0, y: 0, view: camera.view, isDrag: false };
  picture.addEventListener("pointerdown", ({ clientX, clientY, pointerId }) => {
    grip = { x: clientX, y: clientY, view: camera.view, isDrag: false };
    // Also keeps the click, if the piece under the pointer is gone in the next turn.
    picture.setPointerCapture(pointerId);
  });
  picture.addEventListener("pointermove", ({ clientX, clientY, pointerId }) => {
    if (!picture.hasPointerCapture(pointerId) || !camera.isZoomed) return;
    const { top, left, pixels } = grip.view;
    grip.isDrag ||= Math.hypot(clientX - grip.x, clientY - grip.y) > STEADY_PIXELS;
    camera.moveTo(top - (clientY - grip.y) / pixels, left - (clientX - grip.x) / pixels);
  });
  picture.addEventListener("click", (event) => {
    const cell = cellUnder(event);
    if (cell !== undefined && !grip.isDrag) onPick(cell);
  });

  let wound = 0;
  picture.addEventListener(
    "wheel",
    (event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      wound -= event.deltaY;
      if (Math.abs(wound) < WHEEL_STEP) return;
      camera.zoom(Math.sign(wound), wound > 0 ? cellUnder(event) : undefined);
      wound = 0;
    },
    { passive: false },
  );
}
