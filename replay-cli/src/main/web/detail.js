// What is known of the selected shark or cell, in each run, and what last happened to it.
/** @import { Selection } from "./data.js" */
/** @import { RunCard } from "./run-card.js" */
/** @import { World } from "./world.js" */
import { IS_WHOLE_BOARD, slotOf } from "./area.js";
import { byId, html, setText } from "./dom.js";
import { EventRow } from "./event-list.js";
import { badgeOf } from "./run-card.js";
import { Kind } from "./packed-events.js";
import { cellName, directionName, say } from "./text.js";

const HISTORY_ROWS = 5;
const HISTORY_ROWS_EACH = 2;

/**
 * @param {RunCard[]} cards
 * @param {Selection} selection
 * @param {(turn: number) => void} goTo
 */
export function showDetail(cards, selection, goTo) {
  const panel = byId("particulars");
  panel.replaceChildren();
  byId("invitation").hidden = selection !== null;
  byId("subject").hidden = selection === null;
  if (!selection) return;
  const { shark: id, cell } = selection;
  setText(byId("subject-name"), id === undefined ? say("page.cell", cellName(cell)) : say("page.shark", id));

  cards.forEach(({ run, world }, index) => {
    const facts = id === undefined ? cellFacts(world, cell) : sharkFacts(world, id);
    const history = run.history(world.turn, cards.length > 1 ? HISTORY_ROWS_EACH : HISTORY_ROWS, (kind, shark, at) =>
      id === undefined ? at === cell : shark === id && kind !== Kind.SMELL_LAID && kind !== Kind.SMELL_DECAYED,
    );
    const rows = history.map((event) =>
      new EventRow().show(event, say("page.turnNumber", event.turn), () => goTo(event.turn)),
    );
    panel.append(
      html("p", "facts", ...badgeOf(index), html("span", "words", facts.join(" · "))),
      html("ol", "rows", ...rows),
    );
  });
}

/**
 * @param {World} world
 * @param {number} id
 */
function sharkFacts(world, id) {
  const shark = world.sharks.get(id);
  if (!shark) return [say(IS_WHOLE_BOARD ? "page.away" : "page.outOfView")];
  const facts = [say("page.at", cellName(shark.cell))];
  if (shark.facing) facts.push(say("page.facing", directionName(shark.facing)));
  if (shark.size) facts.push(say("page.sharkSize", shark.size, shark.eaten));
  return facts;
}

/**
 * @param {World} world
 * @param {number} cell
 */
function cellFacts(world, cell) {
  const slot = slotOf(cell);
  const turnsLeft = world.turnsLeft(slot);
  const facts = world.sharksAt(cell).map((id) => say("page.shark", id));
  if (world.fish[slot]) facts.push(say("page.fish", world.fish[slot]));
  if (world.owners[slot]) facts.push(say(turnsLeft > 0 ? "page.smell" : "page.overdue", world.owners[slot], turnsLeft));
  return facts.length > 0 ? facts : [say("page.water")];
}
