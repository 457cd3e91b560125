// A state in words: its totals, a piece, or a cell.
/** @import { Layer } from "./data.js" */
/** @import { Run, Step } from "./run.js" */
/** @import { Piece, State } from "./state.js" */
import { slotOf } from "./area.js";
import { HAS_LONE_SHARK, isPieces, isSharks } from "./data.js";
import { Fate } from "./rows.js";
import { attributeOf } from "./state.js";
import { cellName, directionName, say, sayOf } from "./text.js";

/**
 * The layers whose totals are worth showing, the last declared first. A piece that is always alone is not counted.
 * @param {Run} run
 */
export function countedLayers(run) {
  return run.layers.toReversed().filter((layer) => {
    if (!isPieces(layer)) return ["TOTAL", "AMOUNT", "SIZED"].includes(layer.form);
    if (isSharks(layer)) return !HAS_LONE_SHARK;
    return run.totals[run.layers.indexOf(layer)].some((count, at) => at > 0 && count !== 1);
  });
}

/**
 * @param {Run} run
 * @param {State} state
 */
export function totalFacts(run, state) {
  const counted = countedLayers(run);
  const facts = run.layers.toReversed().flatMap((layer) => {
    if (counted.includes(layer)) return sayOf("page.total", layer, state.total(layer));
    const lone = isSharks(layer) && state.pieces(layer).get(1);
    return lone ? amountFacts(layer, lone) : [];
  });
  for (const layer of run.layers.filter(isSharks)) {
    const outside = state.total(layer) - [...state.pieces(layer).values()].filter(([cell]) => slotOf(cell) >= 0).length;
    if (outside > 0) facts.push(say("page.sharksOutside", outside));
  }
  return facts;
}

/**
 * @param {Run} run
 * @param {Step} step
 * @param {Layer | undefined} layer
 * @param {number} id
 */
export function pieceFacts(run, step, layer, id) {
  if (!layer) return [say("page.nothingSeen")];
  const pieces = step.state.pieces(layer);
  const piece = pieces.get(id);
  if (piece) return [say("page.at", cellName(piece[0])), ...facingFacts(layer, piece), ...amountFacts(layer, piece)];
  const index = run.layers.indexOf(layer);
  const [exit] = run.history(step, 1, (row) =>
    row.pieces.some((it) => it.layer === index && it.id === id && it.fate === Fate.LEFT),
  );
  if (exit?.row.isEvent) return [say(`page.left.${exit.row.icon}`, exit.turn)];
  return [say(step.state.total(layer) > pieces.size ? "page.outOfView" : "page.away")];
}

/**
 * @param {Run} run
 * @param {State} state
 * @param {number} cell
 */
export function cellFacts(run, state, cell) {
  const slot = slotOf(cell);
  const facts = run.layers.toReversed().flatMap((layer) => {
    if (isPieces(layer)) {
      return [...state.pieces(layer)]
        .filter(([, piece]) => piece[0] === cell)
        .map(([id, piece]) => {
          const name = layer.isNumbered ? sayOf("page.piece", layer, id) : layer.pieceTitle;
          return isSharks(layer) ? name : [name, ...amountFacts(layer, piece), ...facingFacts(layer, piece)].join(", ");
        });
    }
    if (layer.form === "AMOUNT") return say("page.total", state.get(layer, slot), layer.title);
    if (!["SIZED", "OWNER"].includes(layer.form) || !state.get(layer, slot)) return [];
    const lifetime = lifetimeOf(run, layer);
    const turnsLeft = lifetime ? state.get(lifetime, slot) : 1;
    return sayOf(turnsLeft > 0 ? "page.value" : "page.overdue", layer, state.get(layer, slot), turnsLeft);
  });
  return facts.length > 0 ? facts : [say(run.data.traced === null ? "page.empty" : "page.nothingSeen")];
}

/**
 * The grid that has the turns left to the marks of an owner grid, if there is one.
 * @param {Run} run
 * @param {Layer} owners
 */
export function lifetimeOf(run, owners) {
  const next = run.layers.at(run.layers.indexOf(owners) + 1);
  return next?.form === "LIFETIME" ? next : undefined;
}

/** @type {(layer: Layer, piece: Piece) => string[]} */
function facingFacts(layer, piece) {
  const facing = attributeOf(layer, piece, "facing");
  return facing ? [say("page.facing", directionName(facing))] : [];
}

/**
 * A shark of size 0 is in a game without sizes, or in a trace that has not shown its size.
 * @type {(layer: Layer, piece: Piece) => string[]}
 */
function amountFacts(layer, piece) {
  if (isSharks(layer) && attributeOf(layer, piece, "size") === 0) return [];
  return layer.attributes.flatMap(({ name, title }, at) => (name === "facing" ? [] : `${title} ${piece[1 + at]}`));
}
