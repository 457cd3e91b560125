// What stands on a board. A cell is CELL units wide, and each piece is drawn around its cell's centre.
/** @import { Entry } from "./packed-events.js" */
import { colOf, rowOf } from "./area.js";
import { page } from "./data.js";
import { colourOf, setAttribute, setText, sprite, svg } from "./dom.js";
import { MARKS } from "./run.js";
import { Kind } from "./packed-events.js";

export const CELL = 100;

/** By the code of a facing. A shark whose facing is not known lies at a slant. */
const ANGLES = [-35, -90, 90, 180, 0];
const LARGEST_FISH = 6;

/** @param {number} cell */
export function centreOf(cell) {
  return [(colOf(cell) - page.window.col + 0.5) * CELL, (rowOf(cell) - page.window.row + 0.5) * CELL];
}

/**
 * @param {string} className
 * @param {number} cell
 * @param {...Node} children
 */
export function onCell(className, cell, ...children) {
  return svg("g", { class: className, transform: `translate(${centreOf(cell)})` }, ...children);
}

/** @param {number} cell */
export function fishPiece(cell) {
  const body = sprite("fish");
  const label = svg("text", { x: -3 });
  const element = onCell("fish", cell, body, label);
  /** @param {number} size */
  const update = (size) => {
    if (label.textContent === String(size)) return;
    const step = Math.min(size, LARGEST_FISH);
    element.setAttribute("class", `fish size-${step}`);
    body.setAttribute("transform", `scale(${0.54 + 0.075 * step})`);
    setText(label, size);
  };
  return { element, update };
}

/** @param {number} cell */
export function smellPiece(cell) {
  const tint = svg("rect", { x: -47, y: -47, width: 94, height: 94, rx: 12 });
  const owner = svg("text", { class: "owner", x: -40, y: -30 });
  const left = svg("text", { class: "left", x: 40, y: 28 });
  const element = onCell("smell", cell, tint, owner, left);
  /** @param {{owner: number, turnsLeft: number, freshness: number, underOwner: boolean}} smell */
  const update = (smell) => {
    setAttribute(tint, "class", `${colourOf(smell.owner)}${smell.turnsLeft > 0 ? "" : " overdue"}`);
    setAttribute(tint, "fill-opacity", (0.09 + 0.3 * Math.max(smell.freshness, 0)).toFixed(2));
    owner.classList.toggle("covered", smell.underOwner);
    setText(owner, smell.owner);
    setText(left, smell.turnsLeft);
  };
  return { element, update };
}

/**
 * @typedef {object} Pose
 * @property {number} cell
 * @property {number} facing
 * @property {number} size
 * @property {boolean} evicted whether it left in this turn
 * @property {number} seat its place among those that share its cell and its fate
 * @property {number} crowd how many those are
 */

/** @param {number} id */
export function sharkPiece(id) {
  const body = sprite("shark", { class: "body" });
  const label = svg("text", {});
  const seat = svg("g", { class: "seat" }, body, label);
  const element = svg("g", { class: `shark ${colourOf(id)}`, "data-shark": id }, seat);
  let angle = 0;
  /** @param {Pose} pose */
  const update = (pose) => {
    const [x, y] = centreOf(pose.cell);
    // The short way round.
    angle += ((((ANGLES[pose.facing] - angle) % 360) + 540) % 360) - 180;
    element.style.transform = `translate(${x}px, ${y}px)`;
    body.style.transform = `rotate(${angle}deg)`;
    seat.style.transform = seatOf(pose);
    element.classList.toggle("evicted", pose.evicted);
    const text = labelOf(id, pose.size);
    label.classList.toggle("long", text.length > 2);
    setText(label, text);
  };
  return { element, update };
}

/**
 * A shark that is alone in its game needs no number, and its size is what the fish are read against.
 * @param {number} id
 * @param {number} size
 */
function labelOf(id, size) {
  if (page.sharkCount === 1) return size ? String(size) : "";
  return size ? `${id}:${size}` : String(id);
}

/**
 * Sharks that share a cell sit around its centre, and evicted ones in its corners.
 * @param {Pose} pose
 */
function seatOf({ evicted, seat, crowd, size }) {
  if (!evicted && crowd === 1) return size > 0 ? `scale(${Math.min(0.9 + 0.03 * size, 1.2)})` : "";
  const turned = evicted ? seat / 2 - 0.25 : (2 * seat) / crowd + 1.25;
  const reach = evicted ? 42 : 27;
  const [x, y] = [Math.cos, Math.sin].map((part) => Math.round(reach * part(turned * Math.PI)));
  return `translate(${x}px, ${y}px) scale(${evicted ? 0.54 : 0.62})`;
}

/**
 * What shows a meal, a growth or an eviction for as long as its turn is on the board.
 * @param {Entry} event
 */
export function effectOf({ kind, cell }) {
  const name = MARKS.get(kind) ?? "";
  // A shark grows in the turn of a meal, so those two badges need corners of their own.
  const corner = kind === Kind.GREW ? "translate(-37 -37)" : "translate(-37 37)";
  const shape = sprite(name, { x: -11, y: -11, width: 22, height: 22 });
  const badge = svg("g", { transform: corner }, svg("g", { class: "badge" }, svg("circle", { r: 17 }), shape));
  return onCell(`effect ${name}`, cell, svg("circle", { class: "ripple", r: 48 }), badge);
}

/**
 * The fish of a meal, which stays in sight until the shark has reached it.
 * @param {Entry} meal
 */
export function preyOf({ cell, value: size }) {
  const { element, update } = fishPiece(cell);
  update(Math.max(size, 1));
  return element;
}

/** @param {number} cell */
export function differencePiece(cell) {
  return { element: onCell("differs", cell, sprite("differs")), update() {} };
}
