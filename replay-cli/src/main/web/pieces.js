// What stands on a board. A cell is CELL units wide, and each piece is drawn around its cell's centre.
/** @import { Layer } from "./data.js" */
/** @import { Pose } from "./poses.js" */
/** @import { Row } from "./rows.js" */
import { colOf, rowOf } from "./area.js";
import { HAS_LONE_SHARK, IS_SHARK_GAME, isSharks, page } from "./data.js";
import { byId, colourOf, setAttribute, setText, sprite, svg } from "./dom.js";
import { attributeOf } from "./state.js";

export const CELL = 100;

/** By the code of a facing. A shark whose facing is not known lies at a slant. */
const ANGLES = [-35, -90, 90, 180, 0, -135, -45, 135, 45];
const LARGEST_FISH = 6;

/** A cell shows this many pieces of a declared layer. If it has more, the last seat counts the rest. */
const SEATS = 9;

/** A growth shares its cell and turn with a meal, and a catch may with a fight, so their badges need places of their own. */
const BADGE_PLACES = new Map([
  ["growth", "-37 -37"],
  ["catch", "-39 1"],
]);

/** Puts a shark game's own shapes in place of the usual ones. */
export function useOwnSprites() {
  for (const [piece, d] of Object.entries(page.sprites).filter(([, path]) => path)) {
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

/**
 * Gives an element the colour of a declared layer.
 * @template {SVGElement} T
 * @param {Layer} layer
 * @param {T} element
 */
export function inHue(layer, element) {
  element.style.setProperty("--own", `hsl(${layer.hue} 78% 50%)`);
  return element;
}

/**
 * @param {Layer} grid
 * @param {number} cell
 */
export function sizedPiece(grid, cell) {
  const body = grid.sprite && !IS_SHARK_GAME ? svg("path", { d: grid.sprite }) : sprite("fish");
  const label = svg("text", { x: -3 });
  const element = onCell("fish", cell, body, label);
  /** @param {number} size */
  const update = (size) => {
    if (label.textContent === String(size)) return;
    const step = Math.min(Math.max(size, 1), LARGEST_FISH);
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
  /** @param {{owner: number, turnsLeft?: number, freshness: number, underOwner: boolean}} smell */
  const update = (smell) => {
    setAttribute(tint, "class", `${colourOf(smell.owner)}${(smell.turnsLeft ?? 1) > 0 ? "" : " overdue"}`);
    setAttribute(tint, "fill-opacity", (0.09 + 0.3 * Math.max(smell.freshness, 0)).toFixed(2));
    owner.classList.toggle("covered", smell.underOwner);
    setText(owner, smell.owner);
    setText(left, smell.turnsLeft ?? "");
  };
  return { element, update };
}

/**
 * A piece of any layer of pieces.
 * @param {Layer} layer
 * @param {number} id
 * @returns {{element: SVGGElement, update: (pose: Pose) => void}}
 */
export function pieceOf(layer, id) {
  if (isSharks(layer)) return sharkPiece(layer, id);
  if (!IS_SHARK_GAME) return tokenPiece(layer, id);
  const body = sprite("numbered-fish", { class: "body" });
  const { element, move } = glider("fish numbered size-2", body, svg("text", {}, String(id)));
  return { element, update: (pose) => move(pose, ANGLES[pose.facing], ringSeatOf(pose, 0)) };
}

/**
 * @param {Layer} layer
 * @param {number} id
 */
function sharkPiece(layer, id) {
  const label = svg("text", {});
  const tags = page.hasSpeeds ? [tag("size-tag", -43, -34), tag("speed-tag", 43, 34)] : [];
  const className = `shark ${colourOf(id)}${page.hasSpeeds ? " tagged" : ""}`;
  const { element, move } = glider(className, sprite("shark", { class: "body" }), label, ...tags);
  element.dataset.shark = String(id);
  /** @param {Pose} pose */
  const update = (pose) => {
    const size = attributeOf(layer, pose.piece, "size");
    move(pose, ANGLES[pose.facing], ringSeatOf(pose, page.hasSpeeds ? 0 : size));
    const text = labelOf(id, size);
    label.classList.toggle("long", text.length > 2);
    setText(label, text);
    tags.forEach((it, index) => {
      const words = [String(size || ""), `»${attributeOf(layer, pose.piece, "speed")}`][index];
      it.classList.toggle("long", words.length > 4);
      setText(it, words);
    });
  };
  return { element, update };
}

/** @type {(className: string, x: number, y: number) => Element} */
const tag = (className, x, y) => svg("text", { class: `tag ${className}`, x, y });

/**
 * A piece of a declared layer: its sprite or a disc, an arrow for its facing, and its label or its id.
 * @param {Layer} layer
 * @param {number} id
 */
function tokenPiece(layer, id) {
  const shape = layer.sprite
    ? svg("path", { class: "shape", d: layer.sprite, transform: "scale(0.86)" })
    : svg("circle", { class: "shape", r: 31 });
  const arrow = svg("path", { class: "arrow", d: "M52 0 33-14l4 14-4 14Z" });
  const label = svg("text", {});
  const halo = svg("circle", { class: "halo", r: 47 });
  const { element, move } = glider("token", svg("g", { class: "body" }, halo, shape, arrow), label);
  /** @param {Pose} pose */
  const update = (pose) => {
    const isCount = pose.crowd > SEATS && pose.seat === SEATS - 1;
    const own = layer.label ? attributeOf(layer, pose.piece, layer.label) : layer.form === "NUMBERED" ? id : "";
    const hasValue = !layer.label || layer.attributes.some(({ name }) => name === layer.label);
    const text = isCount ? `+${pose.crowd - pose.seat}` : hasValue ? String(own) : "";
    move(pose, pose.facing ? ANGLES[pose.facing] : 0, gridSeatOf(pose), isCount ? " count" : "");
    arrow.toggleAttribute("data-spare", !pose.facing);
    setAttribute(label, "class", `digits-${Math.min(text.length, 6)}`);
    setText(label, text);
  };
  return { element: inHue(layer, element), update };
}

/**
 * What glides from cell to cell. Its body turns the way it faces, and its labels stay upright.
 * @param {string} className
 * @param {SVGElement} body
 * @param {...Element} labels
 */
function glider(className, body, ...labels) {
  const seat = svg("g", { class: "seat" }, body, ...labels);
  const element = svg("g", {}, seat);
  let angle = 0;
  /** @type {(pose: Pose, facing: number, place: string, more?: string) => void} */
  const move = ({ cell, exit, isBorn }, facing, place, more = "") => {
    const [x, y] = centreOf(cell);
    // The short way round.
    angle += ((((facing - angle) % 360) + 540) % 360) - 180;
    element.style.transform = `translate(${x}px, ${y}px)`;
    body.style.transform = `rotate(${angle}deg)`;
    seat.style.transform = place;
    setAttribute(element, "class", `glider ${className}${more}${exit ? ` leaving by-${exit}` : isBorn ? " born" : ""}`);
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
 * Sharks and fish that share a cell sit around its centre, and those that leave in its corners.
 * @param {Pose} pose
 * @param {number} size
 */
function ringSeatOf({ exit, seat, crowd }, size) {
  if (!exit && crowd === 1) return size > 0 ? `scale(${Math.min(0.9 + 0.03 * size, 1.2)})` : "";
  const turned = exit ? seat / 2 - 0.25 : (2 * seat) / crowd + 1.25;
  const reach = exit ? 42 : 27;
  const [x, y] = [Math.cos, Math.sin].map((part) => Math.round(reach * part(turned * Math.PI)));
  return `translate(${x}px, ${y}px) scale(${exit ? 0.54 : 0.62})`;
}

/**
 * Pieces of a declared layer that share a cell sit in rows of two or three.
 * @param {Pose} pose
 */
function gridSeatOf({ exit, seat, crowd }) {
  if (seat >= SEATS) return "scale(0)";
  if (crowd === 1 || exit) return "";
  const side = crowd > 4 ? 3 : 2;
  const place = crowd === 2 ? 3 * seat : seat;
  const [x, y] = [place % side, Math.floor(place / side)].map((at) => Math.round(((at + 0.5) / side - 0.5) * 92));
  return `translate(${x}px, ${y}px) scale(${crowd === 2 ? 0.6 : 1.02 / side})`;
}

/**
 * What shows an event that has a mark for as long as its turn is on the board.
 * @param {Row} event
 */
export function effectOf({ icon, cell }) {
  const corner = `translate(${BADGE_PLACES.get(icon) ?? "-37 37"})`;
  const shape = sprite(icon, { x: -11, y: -11, width: 22, height: 22 });
  const badge = svg("g", { transform: corner }, svg("g", { class: "badge" }, svg("circle", { r: 17 }), shape));
  return onCell(`effect ${icon}`, cell, svg("circle", { class: "ripple", r: 48 }), badge);
}

/** @param {number} cell */
export function differencePiece(cell) {
  return { element: onCell("differs", cell, sprite("differs")), update() {} };
}
