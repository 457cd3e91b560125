// The events of a turn or a phase, in plain words and in their order.
/** @import { Selection } from "./data.js" */
/** @import { Row } from "./rows.js" */
/** @import { Run, Step } from "./run.js" */
import { slotOf } from "./area.js";
import { badgeOf } from "./badge.js";
import { LETTERS, isSharks, page } from "./data.js";
import { button, colourOf, html, setAttribute, setText, sprite, svg } from "./dom.js";
import { isMarked } from "./marks.js";
import { say } from "./text.js";

/** A crowded turn has thousands of events, and listing them all would slow the scrubber. */
const MOST_ROWS = 30;

/** So many ordinary events before one that matters are folded, to keep that one in sight. */
const SHORTEST_FOLD = 3;

/**
 * The numbered piece that an event is about, or else its cell.
 * @param {Run} run
 * @param {Row} event
 * @returns {Selection}
 */
export function subjectOf(run, { pieces: [piece], cell }) {
  if (piece && run.layers[piece.layer].isNumbered) return { layer: run.layers[piece.layer].name, id: piece.id };
  return slotOf(cell) < 0 ? null : { cell };
}

/** A line for one event. It can be given another, which costs the browser far less than a new line. */
export class EventLine {
  #shape = sprite("move");
  #icon = svg("svg", { "aria-hidden": "true" }, this.#shape);
  #words = html("span", "words");
  #note = html("span", "note");
  #action = () => {};
  element = html(
    "li",
    "",
    button("row", () => this.#action(), this.#icon, this.#words, this.#note),
  );

  /**
   * @param {Run} run
   * @param {Row} event
   * @param {string} note
   * @param {() => void} action what a click does
   */
  show(run, event, note, action) {
    const layer = run.layers[event.shape.pieces[0]];
    const colour = `own ${colourOf(layer && isSharks(layer) ? event.id : 0)}`;
    setAttribute(this.#shape, "href", `#sprite-${event.icon}`);
    setAttribute(this.#icon, "class", `icon ${isMarked(event) ? event.icon : colour}`);
    setText(this.#words, event.text);
    setText(this.#note, note);
    this.element.classList.toggle("only-here", event.kind === "DISPUTED");
    this.#action = action;
    return this.element;
  }
}

export class EventList {
  #title = html("h2", "");
  #list = html("ol", "");
  #end = html("p", "");
  /** @type {EventLine[]} */
  #lines = [];
  #run;
  #letter;
  #onPick;
  #scroller = html("div", "rows", this.#list, this.#end);
  /** Asking the element would make the browser lay out the page in every turn. */
  #isScrolled = false;
  element = html("section", "card events", html("header", "", this.#title), this.#scroller);

  /**
   * @param {Run} run
   * @param {number} index the run's
   * @param {(selection: Selection) => void} onPick
   */
  constructor(run, index, onPick) {
    this.#run = run;
    this.#letter = LETTERS[index];
    this.#title.before(...badgeOf(index));
    this.#scroller.addEventListener("scroll", () => (this.#isScrolled = true));
    this.#onPick = onPick;
  }

  /** @param {Step} step */
  show({ turn, phase, rows, isOnePhase }) {
    const events = rows.filter((row) => row.isEvent);
    const outside = rows.reduce((sum, row) => sum + (row.kind === "OUTSIDE" ? row.id : 0), 0);
    setText(this.#title, say("page.events", turn) + (isOnePhase ? ` · ${page.phases[phase].title}` : ""));
    this.#fill(
      rows.filter((row) => row.isEvent || (row.kind === "PHASE" && !isOnePhase && events.length > 0)),
      false,
    );
    this.#end.replaceChildren();
    if (outside > 0) this.#end.append(html("span", "hint", say("page.eventsOutside", outside)));
    else if (events.length === 0) this.#end.append(html("span", "hint", say(whyNoEvents(turn, this.#run))));
    if (this.#isScrolled) this.#scroller.scrollTop = 0;
    this.#isScrolled = false;
  }

  /**
   * @param {Row[]} rows events, and the beginnings of phases
   * @param {boolean} showsAll
   */
  #fill(rows, showsAll) {
    /** @type {Element[]} */
    const items = [];
    let used = 0;
    /** @param {Row} row */
    const add = (row) => {
      if (!row.isEvent) return items.push(html("li", "phase", page.phases[row.shape.phase ?? 0].title));
      const note = row.kind === "DISPUTED" ? say("page.onlyIn", this.#letter) : "";
      const line = (this.#lines[used++] ??= new EventLine());
      return items.push(line.show(this.#run, row, note, () => this.#onPick(subjectOf(this.#run, row))));
    };
    /** @param {Row[]} hidden */
    const fold = (hidden) => {
      const words = say("page.showMore", hidden.filter((row) => row.isEvent).length);
      const unfold = button("more", () => this.#fill(rows, true), words);
      items.push(html("li", "", unfold));
    };
    const isDisputed = (/** @type {Row} */ row) => row.kind === "DISPUTED";
    const matters = rows.some(isDisputed) ? isDisputed : isMarked;
    let next = 0;
    for (let at = 0; at < rows.length && used < MOST_ROWS && !showsAll; at++) {
      if (!matters(rows[at])) continue;
      if (at - next >= SHORTEST_FOLD) fold(rows.slice(next, at));
      else rows.slice(next, at).forEach(add);
      add(rows[at]);
      next = at + 1;
    }
    while (next < rows.length && (used < MOST_ROWS || showsAll)) add(rows[next++]);
    if (rows.slice(next).some((row) => row.isEvent)) fold(rows.slice(next));
    const { children } = this.#list;
    if (items.length === children.length && items.every((item, at) => item === children[at])) return;
    this.#list.replaceChildren();
    for (const item of items) this.#list.append(item);
  }
}

/**
 * @param {number} turn
 * @param {Run} run
 */
function whyNoEvents(turn, run) {
  if (turn > run.data.end) return "page.noTurn";
  if (turn === 0) return "page.starting";
  return run.data.traced === null ? "page.noEvents" : "page.noneObserved";
}
