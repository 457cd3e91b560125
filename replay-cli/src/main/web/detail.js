// What is known of the selected piece or cell in each run: its state, the rules' reasons, and what last happened to it.
/** @import { Selection } from "./data.js" */
/** @import { Player } from "./player.js" */
/** @import { RunCard } from "./run-card.js" */
import { slotOf } from "./area.js";
import { badgeOf } from "./badge.js";
import { page } from "./data.js";
import { byId, html, setText } from "./dom.js";
import { EventRow } from "./event-list.js";
import { paragraphsOf } from "./explanation.js";
import { reasonsAt } from "./finding.js";
import { EXITS, Kind, MARKS, isSmell } from "./kinds.js";
import { hasPlace } from "./packed-events.js";
import { cellName, directionName, say } from "./text.js";
import { numbersAt } from "./world.js";

const HISTORY_ROWS = 5;
const HISTORY_ROWS_EACH = 2;

/**
 * @param {RunCard[]} cards
 * @param {Selection} selection
 * @param {Player} player
 */
export function showDetail(cards, selection, player) {
  byId("invitation").hidden = selection !== null;
  byId("subject").hidden = selection === null;
  for (const part of ["facts", "why", "history"]) byId(part).replaceChildren();
  if (!selection) return;
  const { name, factsIn } = subjectFor(selection);
  setText(byId("subject-name"), name);
  cards.forEach((card, index) => {
    const facts = factsIn(card);
    byId("facts").append(html("p", "facts", ...badgeOf(index), html("span", "words", facts.join(" · "))));
    const rows = historyOf(card, selection, cards.length > 1 ? HISTORY_ROWS_EACH : HISTORY_ROWS).map((event) =>
      new EventRow().show(event, say("page.turnNumber", event.turn), () => player.goTo(event.turn)),
    );
    if (rows.length > 0)
      byId("history").append(heading(badgeOf(index), say("page.history")), html("ol", "rows", ...rows));
  });
  if (selection.shark) byId("why").append(...reasonsFor(cards, selection.shark, player.turn));
}

/**
 * @param {NonNullable<Selection>} selection
 * @returns {{name: string, factsIn: (card: RunCard) => string[]}}
 */
function subjectFor({ shark, fish, cell = 0 }) {
  if (shark) return { name: say("page.shark", shark), factsIn: (card) => sharkFacts(card, shark) };
  if (fish) return { name: say("page.numberedFish", fish), factsIn: (card) => fishFacts(card, fish) };
  return { name: say("page.cell", cellName(cell)), factsIn: (card) => cellFacts(card, cell) };
}

/** @type {(badge: Element[], text: string) => Element} */
const heading = (badge, text) => html("h3", "", ...badge, text);

/**
 * @param {RunCard} card
 * @param {NonNullable<Selection>} selection
 * @param {number} most
 */
function historyOf({ run, world }, { shark, fish, cell }, most) {
  if (cell !== undefined) return run.history(world.turn, most, (_, __, at) => at === cell).filter(hasPlace);
  return run.history(
    world.turn,
    most,
    (kind, itsShark, _, itsFish) => (itsShark === shark || itsFish === fish) && !isSmell(kind),
  );
}

/**
 * What the rules have a shark do on each run's own board, and what it goes by in all turns. Nothing is said twice.
 * @param {RunCard[]} cards
 * @param {number} id
 * @param {number} turn
 */
function reasonsFor(cards, id, turn) {
  const said = [reasonsAt(turn)];
  /** @type {(lines: string[], className: string, ...before: Element[]) => Element[]} */
  const block = (lines, className, ...before) => {
    if (said.some((earlier) => lines.every((line) => earlier.includes(line)))) return [];
    said.push(lines);
    return [...before, html("div", `explanation ${className}`, ...paragraphsOf(lines))];
  };
  const ofTurn = cards.map((card) => reasonsOfRun(card, id, turn));
  const isShared = ofTurn.every((lines) => String(lines) === String(ofTurn[0]));
  return [
    ...ofTurn.flatMap((lines, index) =>
      block(lines, "of-turn", heading(isShared ? [] : badgeOf(index), say("page.why", turn))),
    ),
    ...cards.flatMap(({ run }) => block(run.reasons?.forAllTurns(id) ?? [], "of-all-turns")),
  ];
}

/**
 * @param {RunCard} card
 * @param {number} id
 * @param {number} turn
 */
function reasonsOfRun({ run, world }, id, turn) {
  const acts = run.eventsAt(turn).some((event) => event.shark === id && event.kind !== Kind.SMELL_DECAYED);
  if (!run.reasons || run.data.traced !== null || turn > run.end || !(acts || world.sharks.has(id))) return [];
  const lastTurn = run.data.reasons?.lastTurn ?? turn;
  if (lastTurn < page.from) return [say("page.noRoomForReasons")];
  return turn > lastTurn ? [say("page.reasonsEnd", lastTurn + 1, turn)] : run.reasons.forTurn(id, turn);
}

/**
 * @param {RunCard} card
 * @param {number} id
 */
function sharkFacts({ run, world }, id) {
  const shark = world.sharks.get(id);
  if (!shark) {
    const [exit] = run.history(world.turn, 1, (kind, whose) => whose === id && EXITS.has(kind));
    if (exit) return [say(`page.left.${MARKS.get(exit.kind)}`, exit.turn)];
    return [say(run.figuresAt(world.turn).sharks > world.sharks.size ? "page.outOfView" : "page.away")];
  }
  return [
    say("page.at", cellName(shark.cell)),
    ...facingFacts(shark),
    ...run.sizeFacts(shark),
    ...(page.hasSpeeds ? [say("page.sharkSpeed", run.speeds[id])] : []),
  ];
}

/**
 * @param {RunCard} card
 * @param {number} id
 */
function fishFacts({ run, world }, id) {
  const fish = world.numberedFish.get(id);
  if (fish) return [say("page.at", cellName(fish.cell)), ...facingFacts(fish)];
  const [meal] = run.history(world.turn, 1, (kind, _, __, whose) => whose === id && kind === Kind.FISH_EATEN);
  if (meal) return [say("page.left.meal", meal.turn)];
  return [say(run.figuresAt(world.turn).fish > world.numberedFish.size ? "page.outOfView" : "page.away")];
}

/** @type {(piece: {facing: number}) => string[]} */
const facingFacts = ({ facing }) => (facing ? [say("page.facing", directionName(facing))] : []);

/**
 * @param {RunCard} card
 * @param {number} cell
 */
function cellFacts({ run, world }, cell) {
  const slot = slotOf(cell);
  const turnsLeft = world.turnsLeft(slot);
  const facts = numbersAt(world.sharks, cell).map((id) => say("page.shark", id));
  for (const [id, fish] of world.numberedFish) {
    if (fish.cell === cell) facts.push([say("page.numberedFish", id), ...facingFacts(fish)].join(", "));
  }
  if (world.fish[slot]) facts.push(say("page.fish", world.fish[slot]));
  if (world.owners[slot]) facts.push(say(turnsLeft > 0 ? "page.smell" : "page.overdue", world.owners[slot], turnsLeft));
  return facts.length > 0 ? facts : [say(run.data.traced === null ? "page.water" : "page.nothingSeen")];
}
