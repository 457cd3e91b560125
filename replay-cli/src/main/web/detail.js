// What is known of the selected piece or cell in each run: its state, the rules' reasons, and what last happened to it.
/** @import { Selection } from "./data.js" */
/** @import { Player } from "./player.js" */
/** @import { Row } from "./rows.js" */
/** @import { RunCard } from "./run-card.js" */
import { badgeOf } from "./badge.js";
import { IS_SHARK_GAME, WHOLE_TURN, isSharks, page } from "./data.js";
import { byId, html, setText } from "./dom.js";
import { EventLine } from "./event-list.js";
import { paragraphsOf, sentencesOf } from "./explanation.js";
import { cellFacts, pieceFacts } from "./facts.js";
import { reasonsAt } from "./finding.js";
import { isAboutSmell } from "./marks.js";
import { cellName, say, sayOf } from "./text.js";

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
  const { id = 0, cell } = selection;
  const [layer] = cards.flatMap(({ run }) => run.layer(selection.layer) ?? []);
  setText(byId("subject-name"), layer ? sayOf("page.piece", layer, id) : say("page.cell", cellName(cell ?? 0)));
  cards.forEach((card, index) => {
    const { run, step } = card;
    const facts = layer ? pieceFacts(run, step, run.layer(layer.name), id) : cellFacts(run, step.state, cell ?? 0);
    byId("facts").append(html("p", "facts", ...badgeOf(index), html("span", "words", facts.join(" · "))));
    const lines = run
      .history(step, cards.length > 1 ? HISTORY_ROWS_EACH : HISTORY_ROWS, eventsAbout(card, selection))
      .map(({ row, turn }) => new EventLine().show(run, row, say("page.turnNumber", turn), () => player.goTo(turn)));
    if (lines.length > 0)
      byId("history").append(heading(badgeOf(index), say("page.history")), html("ol", "rows", ...lines));
  });
  byId("why").append(...reasonsFor(cards, selection, player.turn));
}

/** @type {(badge: Element[], text: string) => Element} */
const heading = (badge, text) => html("h3", "", ...badge, text);

/**
 * @param {RunCard} card
 * @param {NonNullable<Selection>} selection
 * @returns {(row: Row) => boolean}
 */
function eventsAbout({ run }, { layer, id, cell }) {
  if (cell !== undefined) return (row) => row.isEvent && row.cell === cell;
  const index = run.layers.findIndex(({ name }) => name === layer);
  return (row) => row.isEvent && !isAboutSmell(row) && row.pieces.some((it) => it.layer === index && it.id === id);
}

/**
 * What the rules do there on each run's own board, and what a shark goes by in all turns. Nothing is said twice.
 * @param {RunCard[]} cards
 * @param {NonNullable<Selection>} selection
 * @param {number} turn
 */
function reasonsFor(cards, selection, turn) {
  const said = [reasonsAt(turn)];
  /** @type {(lines: string[], className: string, ...before: Element[]) => Element[]} */
  const block = (lines, className, ...before) => {
    if (said.some((earlier) => lines.every((line) => earlier.includes(line)))) return [];
    said.push(lines);
    return [...before, html("div", `explanation ${className}`, ...paragraphsOf(lines))];
  };
  const ofTurn = cards.map((card) => reasonsOfRun(card, selection));
  const isShared = ofTurn.every((lines) => String(lines) === String(ofTurn[0]));
  return [
    ...ofTurn.flatMap((lines, index) =>
      block(lines, "of-turn", heading(isShared ? [] : badgeOf(index), say("page.why", turn))),
    ),
    ...cards.flatMap((card, index) =>
      departsAt(card, selection) ? html("p", "caution", ...badgeOf(index), " ", say("page.didOtherwise")) : [],
    ),
    ...cards.flatMap(({ run }) => {
      const rows = run.standingReasons.filter((row) => row.id === selection.id && selection.layer === "sharks");
      return block(sentencesOf(rows), "of-all-turns");
    }),
  ];
}

/**
 * Whether the run departs from the rules in this turn, at the selected piece or cell.
 * @param {RunCard} card
 * @param {NonNullable<Selection>} selection
 */
function departsAt({ step }, { id, cell }) {
  const departures = step.rowsOfTurn.filter(({ kind }) => kind === "EXPECTED" || kind === "UNEXPECTED");
  return departures.some((row) => (cell === undefined ? row.id === id : row.cell === cell));
}

/**
 * @param {RunCard} card
 * @param {NonNullable<Selection>} selection
 */
function reasonsOfRun(card, selection) {
  const { run, step } = card;
  const { id = 0, cell } = selection;
  const { turn, phase, before, state } = step;
  const layer = run.layer(selection.layer);
  if (run.data.traced !== null || turn > run.data.end || (IS_SHARK_GAME && !layer)) return [];
  const cells = layer ? [before, state].flatMap((each) => each.pieces(layer).get(id)?.[0] ?? []) : [cell ?? 0];
  if (cells.length === 0) return [];
  let rows = step.rowsOfTurn.filter((row) => row.kind === "REASON");
  if (!IS_SHARK_GAME) {
    rows = rows.filter((row) => cells.includes(row.cell) && (phase === WHOLE_TURN || row.shape.phase === phase));
  } else if (layer && !isSharks(layer)) {
    // A game explains its fish along with its shark.
    const places = [...cells, ...step.rows.filter(eventsAbout(card, selection)).map((row) => row.cell)];
    rows = rows.filter((row) => row.mentions("n", id) && places.some((place) => row.mentions("c", place)));
  } else {
    // A choice that lasts several turns is explained in the first of them.
    const isOwn = (/** @type {Row} */ row) => row.kind === "REASON" && row.id === id;
    const [latest] = turn > run.data.reasonsEnd ? [] : run.history(step, 1, isOwn);
    rows = (latest ? run.rowsAt(latest.turn) : rows).filter(isOwn);
  }
  if (rows.length > 0 || turn <= run.data.reasonsEnd) return sentencesOf(rows);
  const hasNone = run.data.reasonsEnd < Math.max(page.from, 1);
  return [hasNone ? say("page.noRoomForReasons") : say("page.reasonsEnd", run.data.reasonsEnd + 1, turn)];
}
