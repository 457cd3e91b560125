// The parts of the page that stay the same from turn to turn: its heading, the legend and the help.
/** @import { Layer } from "./data.js" */
/** @import { Run } from "./run.js" */
import { IS_WHOLE_BOARD, cellOf } from "./area.js";
import { HAS_LONE_SHARK, IS_SHARK_GAME, isPieces, isSharks, page } from "./data.js";
import { byId, html, icon, sprite, svg } from "./dom.js";
import { TILE } from "./grids.js";
import { MARK_KEYS } from "./marks.js";
import { differencePiece, inHue, pieceOf, sizedPiece, smellPiece } from "./pieces.js";
import { layersIn, marksIn } from "./run.js";
import { say, sayOf } from "./text.js";

export function showHeading() {
  const { row, col, height, width } = page.window;
  const lastTurn = Math.max(...page.runs.map((run) => run.lastTurn ?? Infinity));
  const facts = [`${page.rows}×${page.columns}${IS_SHARK_GAME ? say("page.withSharks", page.sharkCount ?? 0) : ""}`];
  if (lastTurn === Infinity) facts.push(say("page.openRange", page.from, page.to));
  else if (page.from > 0 || page.to < lastTurn) facts.push(say("page.range", page.from, page.to, lastTurn));
  if (!IS_WHOLE_BOARD)
    facts.push(say("page.window", ...[row, row + height - 1, col, col + width - 1].map((at) => at + page.base)));
  facts.push(say(page.inputCountsFromOne && page.base === 0 ? "page.baseUnlikeInput" : "page.base", page.base));
  byId("game").textContent = page.game;
  byId("about").textContent = facts.join(" · ");

  byId("theme").addEventListener("click", () => document.documentElement.classList.toggle("dark"));
  byId("help").addEventListener("click", () => /** @type {HTMLDialogElement} */ (byId("keys")).showModal());
}

/**
 * Explains only what these runs have, with the board's own pieces.
 * @param {Run[]} runs
 */
export function showLegend(runs) {
  /** @type {(sample: Element, words: string) => void} */
  const explain = (sample, words) => {
    const picture = svg("svg", { class: "pieces", viewBox: "-6 -6 112 112", "aria-hidden": "true" }, sample);
    byId("legend").append(html("li", "", picture, words));
  };
  const isSized = runs.some((run) => run.sizes.some(Boolean));
  for (const layer of layersIn(runs).reverse()) {
    const sample = sampleOf(layer, isSized, false);
    if (sample) explain(sample, legendOf(layer, isSized));
    const born = !IS_SHARK_GAME && isPieces(layer) && runs.some((run) => run.hasBirths) && sampleOf(layer, false, true);
    if (born) explain(born, say("page.legend.born"));
  }
  if (page.finding?.verdict === "different") explain(differencePiece(cellOf(0)).element, say("page.legend.differs"));
  for (const name of marksIn(runs)) byId("legend").append(html("li", "", icon(name), say(`page.legend.${name}`)));
}

/**
 * @param {Layer} layer
 * @param {boolean} isSized whether sharks have sizes
 * @param {boolean} isBorn
 */
function sampleOf(layer, isSized, isBorn) {
  const cell = cellOf(0);
  /** @type {<T>(piece: {element: Element, update: (item: T) => void}, item: T) => Element} */
  const drawn = ({ element, update }, item) => (update(item), element);
  if (isPieces(layer)) {
    const piece = [cell, ...layer.attributes.map(({ name }) => (name !== "size" ? 3 : isSized ? 2 : 0))];
    const facing = layer.attributes.some(({ name }) => name === "facing") ? 4 : 0;
    return drawn(pieceOf(layer, 1), { cell, facing, piece, exit: "", isBorn, seat: 0, crowd: 1 });
  }
  const marker = layer.sprite ? svg("path", { d: layer.sprite }) : sprite("marker");
  switch (layer.form) {
    case "AMOUNT":
      return inHue(layer, svg("g", { class: "amounts" }, svg("path", { d: `M50 50${TILE}`, "fill-opacity": 0.5 })));
    case "SIZED":
      return drawn(sizedPiece(layer, cell), 3);
    case "OWNER":
      return drawn(smellPiece(cell), { owner: 1, turnsLeft: 3, freshness: 1, underOwner: false });
    case "COLUMN":
      return svg("g", { class: "marker", transform: "translate(50 50)" }, marker);
    default:
      return undefined;
  }
}

/**
 * @param {Layer} layer
 * @param {boolean} isSized
 */
function legendOf(layer, isSized) {
  if (isSharks(layer) && page.hasSpeeds) return say("page.legend.swiftShark");
  if (isSharks(layer) && HAS_LONE_SHARK) return say(isSized ? "page.legend.sizedShark" : "page.legend.onlyShark");
  const label = layer.attributes.find(({ name }) => name === layer.label);
  return label ? say("page.legend.labelled", layer.title, label.title) : sayOf("page.legend", layer);
}

/**
 * Leaves only the keys that do something with these runs.
 * @param {Run[]} runs
 */
export function fitHelp(runs) {
  const marks = marksIn(runs);
  byId("keys-difference").before(
    ...marks.flatMap((name) => [
      html("dt", "", html("kbd", "", MARK_KEYS.get(name)?.toUpperCase() ?? "")),
      html("dd", "", say("page.keys.mark", say(`page.mark.${name}`))),
    ]),
  );
  const hasDifference = (page.finding?.firstTurn ?? null) !== null;
  const numbered = layersIn(runs)
    .filter((layer) => layer.isNumbered)
    .reverse();
  const uses = {
    phases: page.phases.length > 0,
    source: Boolean(page.recording),
    marks: marks.length > 0 || hasDifference,
    difference: hasDifference,
    piece: numbered.length > 0,
    "other-piece": numbered.length > 1,
  };
  for (const [name, isUsed] of Object.entries(uses)) {
    if (!isUsed) byId(`keys-${name}`).remove();
  }
  numbered.slice(0, 2).forEach((layer, rank) => {
    byId(rank === 0 ? "keys-piece" : "keys-other-piece").append(html("dd", "", sayOf("page.keys.piece", layer)));
  });
  byId("invitation").textContent = say(page.sharkCount ? "page.pick" : "page.pickCell");
}
