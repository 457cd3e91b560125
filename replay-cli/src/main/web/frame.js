// The parts of the page that stay the same from turn to turn: its heading, the verdict and the legend.
/** @import { Finding } from "./data.js" */
/** @import { Player } from "./player.js" */
/** @import { Run } from "./run.js" */
import { IS_WHOLE_BOARD, cellOf } from "./area.js";
import { page } from "./data.js";
import { button, byId, html, svg } from "./dom.js";
import { differencePiece, fishPiece, sharkPiece, smellPiece } from "./pieces.js";
import { say } from "./text.js";

export function showHeading() {
  const { row, col, height, width } = page.window;
  const lastTurn = Math.max(...page.runs.map((run) => run.lastTurn));
  const facts = [say("page.board", page.size, page.sharkCount)];
  if (page.from > 0 || page.to < lastTurn) facts.push(say("page.range", page.from, page.to, lastTurn));
  if (!IS_WHOLE_BOARD) facts.push(say("page.window", row, row + height - 1, col, col + width - 1));
  byId("game").textContent = page.game;
  byId("about").textContent = facts.join(" · ");

  const root = document.documentElement;
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  const follow = () => root.classList.toggle("dark", prefersDark.matches);
  follow();
  prefersDark.addEventListener("change", follow);
  byId("theme").addEventListener("click", () => root.classList.toggle("dark"));
  byId("help").addEventListener("click", () => /** @type {HTMLDialogElement} */ (byId("keys")).showModal());
}

/**
 * @param {Finding} finding
 * @param {Player} player
 */
export function showFinding(finding, player) {
  /** @type {(key: string, turn: number | null) => HTMLElement[]} */
  const linkTo = (key, turn) => {
    if (turn === null) return [];
    if (turn < page.from || turn > page.to) return [html("p", "hint", say("page.outside", turn))];
    return [button("chip", () => player.goTo(turn), say(key, turn))];
  };
  const verdict = byId("verdict");
  verdict.classList.add(finding.verdict);
  verdict.append(
    html("h2", "", finding.headline),
    ...(finding.caveat === null ? [] : [html("p", "hint", finding.caveat)]),
    html("nav", "", ...linkTo("page.toChoice", finding.choiceTurn), ...linkTo("page.toDifference", finding.firstTurn)),
  );
  if (finding.reasons.length > 0) {
    const lines = finding.reasons.map((line) => html("p", line.startsWith(" ") ? "option" : "", line.trim()));
    byId("reasons").append(html("h2", "", say("page.why")), ...lines);
  }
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
  if (runs.some((run) => run.data.start.fish.length > 0)) explain("fish", fishPiece(cell), 3);
  if (runs.some((run) => run.longestSmell > 0))
    explain("smell", smellPiece(cell), { owner: 1, turnsLeft: 3, freshness: 1, underOwner: false });
  if (page.finding?.verdict === "different") explain("differs", differencePiece(cell), undefined);
}
