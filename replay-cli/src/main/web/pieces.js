// What stands on a board. A cell is CELL units wide, and each piece is drawn around its cell's centre.
/** @import { Entry } from "./packed-events.js" */
import { colOf, rowOf } from "./area.js";
import { HAS_LONE_SHARK, page } from "./data.js";
import { byId, colourOf, setAttribute, setText, sprite, svg } from "./dom.js";
import { Kind, MARKS } from "./kinds.js";

export const CELL = 100;

/** By the code of a facing. A shark whose facing is not known lies at a slant. */
const ANGLES = [-35, -90, 90, 180, 0, -135, -45, 135, 45];
const LARGEST_FISH = 6;

/** A growth shares its cell and turn with a meal, and a catch may with a fight, so their badges need places of their own. */
const BADGE_PLACES = new Map([
  [Kind.GREW, "-37 -37"],
  [Kind.CAUGHT, "-39 1"],
]);

/** Puts the game's own shapes in place of the usual ones. */
export function useOwnSprites() {
  for (const [piece, d] of Object.entries(page.sprites)) {
    // A game's shapes face right, and the usual fish faces left.
    byId(`sprite-${piece}`).replaceChildren(svg("path", { d, transform: `scale(${piece === "fish" ? -1 : 1} 1)` }));
  }
}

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
 * @property {string} exit the mark of the event by which it left in this turn; empty if it did not
 * @property {number} seat its place among those that share its cell and its fate
 * @property {number} crowd how many those are
 */

/**
 * @param {number} id
 * @param {number} speed
 */
export function sharkPiece(id, speed) {
  const label = svg("text", {});
  const tags = page.hasSpeeds ? [tag("size-tag", -43, -34), tag("speed-tag", 43, 34)] : [];
  const { element, move } = swimmer(
    `shark ${colourOf(id)}${page.hasSpeeds ? " tagged" : ""}`,
    sprite("shark", { class: "body" }),
    label,
    ...tags,
  );
  element.dataset.shark = String(id);
  /** @param {Pose} pose */
  const update = (pose) => {
    move(pose);
    const text = labelOf(id, pose.size);
    label.classList.toggle("long", text.length > 2);
    setText(label, text);
    tags.forEach((it, index) => {
      const words = [String(pose.size || ""), `»${speed}`][index];
      it.classList.toggle("long", words.length > 4);
      setText(it, words);
    });
  };
  return { element, update };
}

/** @type {(className: string, x: number, y: number) => Element} */
const tag = (className, x, y) => svg("text", { class: `tag ${className}`, x, y });

/** @param {number} id */
export function numberedFishPiece(id) {
  const { element, move } = swimmer(
    "fish numbered size-2",
    sprite("numbered-fish", { class: "body" }),
    svg("text", {}, String(id)),
  );
  return { element, update: move };
}

/**
 * What glides from cell to cell. Its body turns the way it faces, and its labels stay upright.
 * @param {string} className
 * @param {SVGElement} body
 * @param {...Element} labels
 */
function swimmer(className, body, ...labels) {
  const seat = svg("g", { class: "seat" }, body, ...labels);
  const element = svg("g", {}, seat);
  let angle = 0;
  /** @param {Pose} pose */
  const move = (pose) => {
    const [x, y] = centreOf(pose.cell);
    // The short way round.
    angle += ((((ANGLES[pose.facing] - angle) % 360) + 540) % 360) - 180;
    element.style.transform = `translate(${x}px, ${y}px)`;
    body.style.transform = `rotate(${angle}deg)`;
    seat.style.transform = seatOf(pose);
    setAttribute(element, "class", pose.exit ? `${className} leaving by-${pose.exit}` : className);
  };
  return { element, move };
}

/**
 * A lone shark's size is what the fish are read against. One with a speed has its size in a corner.
 * @param {number} id
 * @param {number} size
 */
function labelOf(id, size) {
  if (HAS_LONE_SHARK) return size ? String(size) : "";
  return size && !page.hasSpeeds ? `${id}:${size}` : String(id);
}

/**
 * Those that share a cell sit around its centre, and those that leave in its corners.
 * @param {Pose} pose
 */
function seatOf({ exit, seat, crowd, size }) {
  if (!exit && crowd === 1) return size > 0 && !page.hasSpeeds ? `scale(${Math.min(0.9 + 0.03 * size, 1.2)})` : "";
  const turned = exit ? seat / 2 - 0.25 : (2 * seat) / crowd + 1.25;
  const reach = exit ? 42 : 27;
  const [x, y] = [Math.cos, Math.sin].map((part) => Math.round(reach * part(turned * Math.PI)));
  return `translate(${x}px, ${y}px) scale(${exit ? 0.54 : 0.62})`;
}

/**
 * What shows an event that has a mark for as long as its turn is on the board.
 * @param {Entry} event
 */
export function effectOf({ kind, cell }) {
  const name = MARKS.get(kind) ?? "";
  const corner = `translate(${BADGE_PLACES.get(kind) ?? "-37 37"})`;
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
