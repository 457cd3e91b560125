// What the rules say of a step, whatever is selected: a wrong turn, a phase's rule and reasons, and how the answer is made.
/** @import { Row } from "./rows.js" */
/** @import { RunCard } from "./run-card.js" */
import { badgeOf } from "./badge.js";
import { IS_SHARK_GAME, NO_CELL, WHOLE_TURN, page } from "./data.js";
import { byId, html } from "./dom.js";
import { say } from "./text.js";

/** A cell's own reasons are shown when it is selected. Those that have no cell are always shown, and first. */
const MOST_REASONS = 3;

/**
 * The lines of a game's explanation. An indented one is an option that was weighed.
 * @param {string[]} lines
 */
export function paragraphsOf(lines) {
  return lines.map((line) => html("p", line.startsWith(" ") ? "option" : "", line.trim()));
}

/**
 * The sentences of some rows. A reason has a row for each of its cells, and is given once.
 * @param {Row[]} rows
 */
export function sentencesOf(rows) {
  return rows.map((row) => row.text).filter((text, at, all) => text && text !== all[at - 1]);
}

/**
 * @param {RunCard[]} cards
 * @param {string[]} said lines that stand elsewhere on the page
 */
export function showExplanations(cards, said) {
  const answers = cards.map(({ step }) => sentencesOf(step.rows.filter((row) => row.kind === "ANSWER")));
  const isShared = answers.every((lines) => String(lines) === String(answers[0]));
  byId("explanations").replaceChildren(
    ...cards.flatMap((card, index) => wrongTurnOf(card, index, said.length > 0)),
    ...answers.flatMap((lines, index) =>
      lines.length === 0 || (isShared && index > 0)
        ? []
        : section("of-answer", isShared ? [] : badgeOf(index), say("page.howAnswered"), paragraphsOf(lines)),
    ),
    ...phaseOf(cards[0], said),
  );
}

/** @type {(className: string, badge: Element[], title: string, content: Element[]) => Element} */
const section = (className, badge, title, content) =>
  html("section", `card explanation ${className}`, html("h2", "", ...badge, title), ...content);

/**
 * @param {RunCard} card
 * @param {number} index
 * @param {boolean} isBrief true at the first difference of two runs, whose rule and events are shown already
 */
function wrongTurnOf({ step }, index, isBrief) {
  /** @type {(kind: string) => string[]} */
  const lines = (kind) => sentencesOf(step.rowsOfTurn.filter((row) => row.kind === kind));
  /** @type {(kind: string, key: string) => Element[]} */
  const list = (kind, key) =>
    lines(kind).length === 0 ? [] : paragraphsOf([say(key), ...lines(kind).map((line) => ` ${line}`)]);
  if (!step.rowsOfTurn.some((row) => row.kind === "WRONG")) return [];
  const content = [
    ...paragraphsOf(lines("WRONG")),
    ...list("EXPECTED", "page.expected"),
    ...list("UNEXPECTED", "page.unexpected"),
  ];
  return section("wrong-turn", badgeOf(index), say("page.wrongTurn", step.turn), isBrief ? [] : content);
}

/**
 * @param {RunCard} card
 * @param {string[]} said
 */
function phaseOf({ step: { turn, phase, rowsOfTurn } }, said) {
  if (IS_SHARK_GAME || turn === 0) return [];
  const rows = rowsOfTurn.filter((row) => row.kind === "REASON" && (phase === WHOLE_TURN || row.shape.phase === phase));
  const general = rows.filter((row) => row.cell === NO_CELL);
  const located = rows.filter((row) => row.cell !== NO_CELL);
  const reasons = said.length > 0 ? [] : [...sentencesOf(general), ...sentencesOf(located)];
  const most = Math.max(MOST_REASONS, general.length);
  const content = paragraphsOf(reasons.slice(0, most).map((reason) => ` ${reason}`));
  if (reasons.length > most) content.push(html("p", "hint", say("page.moreReasons", reasons.length - most)));
  if (phase === WHOLE_TURN)
    return reasons.length === 0 ? [] : [section("of-phase", badgeOf(0), say("page.why", turn), content)];
  const { title, rule } = page.phases[phase];
  return [
    section("of-phase", reasons.length > 0 ? badgeOf(0) : [], title, [...paragraphsOf(rule ? [rule] : []), ...content]),
  ];
}
