// How two runs compare: the ways to their first difference, and the rules' reasons there.
/** @import { Finding } from "./data.js" */
/** @import { Player } from "./player.js" */
import { isOnPage, page } from "./data.js";
import { button, byId, html } from "./dom.js";
import { paragraphsOf } from "./explanation.js";
import { cellName, say } from "./text.js";

/**
 * The reasons for the first difference, from the choice that leads to it. On other turns they would contradict the board.
 * @param {number} turn
 */
export function reasonsAt(turn) {
  const { firstTurn = null, choiceTurn = null, reasons = [] } = page.finding ?? {};
  return firstTurn !== null && turn >= (choiceTurn ?? firstTurn) && turn <= firstTurn ? reasons : [];
}

/**
 * @param {Finding} finding
 * @param {Player} player
 * @param {() => void} goToDifference
 */
export function showFinding({ verdict, caveat, cellOutside, choiceTurn, firstTurn, reasons }, player, goToDifference) {
  /** @type {(key: string, turn: number | null) => HTMLElement[]} */
  const linkTo = (key, turn) => {
    if (turn === null) return [];
    return [
      isOnPage(turn)
        ? button("chip", () => (turn === firstTurn ? goToDifference() : player.goTo(turn)), say(key, turn))
        : html("p", "hint", say("page.outside", turn, page.from, page.to)),
    ];
  };
  byId("verdict").classList.add(verdict);
  byId("verdict").append(
    ...(caveat === null ? [] : [html("p", "hint caveat", caveat)]),
    ...(cellOutside === null ? [] : [html("p", "caution", say("page.differsOutside", cellName(cellOutside)))]),
    html("nav", "", ...linkTo("page.toChoice", choiceTurn), ...linkTo("page.toDifference", firstTurn)),
  );
  const card = byId("reasons");
  card.append(html("h2", "", say("page.why", firstTurn ?? 0)), ...paragraphsOf(reasons));
  const follow = () => (card.hidden = reasonsAt(player.turn).length === 0);
  follow();
  player.addEventListener("turn", follow);
}
