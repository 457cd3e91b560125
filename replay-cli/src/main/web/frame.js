// The parts of the page that stay the same from turn to turn: its heading and the legend.
/** @import { Run } from "./run.js" */
import { IS_WHOLE_BOARD, cellOf } from "./area.js";
import { page } from "./data.js";
import { byId, html, icon, svg } from "./dom.js";
import { differencePiece, fishPiece, sharkPiece, smellPiece } from "./pieces.js";
import { MARKS } from "./run.js";
import { say } from "./text.js";

export function showHeading() {
  const { row, col, height, width } = page.window;
  const lastTurn = Math.max(...page.runs.map((run) => run.lastTurn ?? Infinity));
  const facts = [say("page.board", page.size, page.sharkCount)];
  if (lastTurn === Infinity) facts.push(say("page.openRange", page.from, page.to));
  else if (page.from > 0 || page.to < lastTurn) facts.push(say("page.range", page.from, page.to, lastTurn));
  if (!IS_WHOLE_BOARD) facts.push(say("page.window", row, row + height - 1, col, col + width - 1));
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
  const cell = cellOf(0);
  /** @type {<T>(key: string, piece: {element: Element, update: (item: T) => void}, item: T) => void} */
  const explain = (key, piece, item) => {
    piece.update(item);
    const picture = svg("svg", { class: "pieces", viewBox: "-6 -6 112 112", "aria-hidden": "true" }, piece.element);
    byId("legend").append(html("li", "", picture, say(`page.legend.${key}`)));
  };
  const sized = page.sharkCount === 1 && runs.some((run) => run.hasSizes);
  const pose = { cell, facing: 4, size: sized ? 2 : 0, evicted: false, seat: 0, crowd: 1 };
  explain(sized ? "sizedShark" : "shark", sharkPiece(1), pose);
  if (runs.some((run) => run.hasFish)) explain("fish", fishPiece(cell), 3);
  if (runs.some((run) => run.longestSmell > 0))
    explain("smell", smellPiece(cell), { owner: 1, turnsLeft: 3, freshness: 1, underOwner: false });
  if (page.finding?.verdict === "different") explain("differs", differencePiece(cell), undefined);
  for (const name of MARKS.values()) {
    if (runs.some((run) => run.marks.get(name)?.length))
      byId("legend").append(html("li", "", icon(name), say(`page.legend.${name}`)));
  }
}
