// The parts of the page that stay the same from turn to turn: its heading, the legend and the help.
/** @import { Run } from "./run.js" */
import { IS_WHOLE_BOARD, cellOf } from "./area.js";
import { HAS_LONE_SHARK, page } from "./data.js";
import { byId, html, icon, sprite, svg } from "./dom.js";
import { MARK_KEYS } from "./kinds.js";
import { differencePiece, fishPiece, numberedFishPiece, sharkPiece, smellPiece } from "./pieces.js";
import { marksIn } from "./run.js";
import { say } from "./text.js";

export function showHeading() {
  const { row, col, height, width } = page.window;
  const lastTurn = Math.max(...page.runs.map((run) => run.lastTurn ?? Infinity));
  const facts = [say("page.board", page.rows, page.columns, page.sharkCount)];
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
  const sized = page.hasSpeeds || (HAS_LONE_SHARK && runs.some((run) => run.hasSizes));
  const pose = { cell, facing: 4, size: sized ? 2 : 0, exit: "", seat: 0, crowd: 1 };
  const loneShark = sized ? "sizedShark" : "onlyShark";
  const shark = page.hasSpeeds ? "swiftShark" : HAS_LONE_SHARK ? loneShark : "shark";
  if (page.sharkCount > 0) explain(shark, sharkPiece(1, 3), pose);
  if (runs.some((run) => run.hasFish)) {
    if (page.fishCount > 0) explain("numberedFish", numberedFishPiece(1), { ...pose, size: 0 });
    else explain("fish", fishPiece(cell), 3);
  }
  if (runs.some((run) => run.hasAngler))
    explain(
      "angler",
      { element: svg("g", { class: "angler", transform: "translate(50 50)" }, sprite("angler")), update() {} },
      undefined,
    );
  if (runs.some((run) => run.longestSmell > 0))
    explain("smell", smellPiece(cell), { owner: 1, turnsLeft: 3, freshness: 1, underOwner: false });
  if (page.finding?.verdict === "different") explain("differs", differencePiece(cell), undefined);
  for (const name of marksIn(runs)) byId("legend").append(html("li", "", icon(name), say(`page.legend.${name}`)));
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
  const uses = {
    marks: marks.length > 0 || hasDifference,
    difference: hasDifference,
    shark: page.sharkCount > 0,
    fish: page.fishCount > 0,
  };
  for (const [name, isUsed] of Object.entries(uses)) {
    if (!isUsed) byId(`keys-${name}`).remove();
  }
  if (page.sharkCount === 0) byId("invitation").textContent = say("page.pickCell");
}
