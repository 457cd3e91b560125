// The events of a turn, in plain words.
/** @import { Selection } from "./data.js" */
/** @import { Entry } from "./packed-events.js" */
/** @import { Run } from "./run.js" */
import { badgeOf } from "./badge.js";
import { LETTERS } from "./data.js";
import { button, colourOf, html, setAttribute, setText, sprite, svg } from "./dom.js";
import { ICONS, MARKS } from "./kinds.js";
import { describe, say } from "./text.js";

/** A crowded turn has hundreds of events, and listing them all would slow the scrubber. */
const MOST_ROWS = 30;

/** A longer list needs scrolling, so what matters most is moved to its top. */
const ROWS_IN_SIGHT = 3;

/**
 * The piece that an event is about, if any.
 * @param {Entry} event
 * @returns {Selection}
 */
export function subjectOf({ shark, fish }) {
  if (shark) return { shark };
  return fish ? { fish } : null;
}

/** A line for one event. It can be given another, which costs the browser far less than a new line. */
export class EventRow {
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
   * @param {Entry} event
   * @param {string} note
   * @param {() => void} action what a click does
   */
  show(event, note, action) {
    const mark = MARKS.get(event.kind);
    setAttribute(this.#shape, "href", `#sprite-${mark ?? ICONS.get(event.kind) ?? "move"}`);
    setAttribute(this.#icon, "class", `icon ${mark ?? `own ${colourOf(event.shark)}`}`);
    setText(this.#words, describe(event));
    setText(this.#note, note);
    this.element.classList.toggle("only-here", event.differs);
    this.#action = action;
    return this.element;
  }
}

export class EventList {
  #title = html("h2", "");
  #list = html("ol", "");
  #end = html("p", "");
  /** @type {EventRow[]} */
  #rows = [];
  #letter;
  #onPick;
  #scroller = html("div", "rows", this.#list, this.#end);
  /** Asking the element would make the browser lay out the page in every turn. */
  #isScrolled = false;
  element = html("section", "card events", html("header", "", this.#title), this.#scroller);

  /**
   * @param {number} index the run's
   * @param {(selection: Selection) => void} onPick
   */
  constructor(index, onPick) {
    this.#letter = LETTERS[index];
    this.#title.before(...badgeOf(index));
    this.#scroller.addEventListener("scroll", () => (this.#isScrolled = true));
    this.#onPick = onPick;
  }

  /**
   * @param {number} turn
   * @param {Run} run
   */
  show(turn, run) {
    const events = run.eventsAt(turn);
    const outside = turn > run.end ? 0 : run.figuresAt(turn).outside;
    setText(this.#title, say("page.events", turn));
    const weight = (/** @type {Entry} */ event) => 2 * Number(event.differs) + Number(MARKS.has(event.kind));
    this.#fill(events.length > ROWS_IN_SIGHT ? events.sort((a, b) => weight(b) - weight(a)) : events, MOST_ROWS);
    if (outside > 0) this.#end.append(html("span", "hint", say("page.eventsOutside", outside)));
    else if (events.length === 0) this.#end.append(html("span", "hint", say(whyNoEvents(turn, run))));
    if (this.#isScrolled) this.#scroller.scrollTop = 0;
    this.#isScrolled = false;
  }

  /**
   * @param {Entry[]} events
   * @param {number} most
   */
  #fill(events, most) {
    const listed = events.slice(0, most);
    for (const row of this.#rows.splice(listed.length)) row.element.remove();
    listed.forEach((event, index) => {
      const row = (this.#rows[index] ??= new EventRow());
      row.show(event, event.differs ? say("page.onlyIn", this.#letter) : "", () => this.#onPick(subjectOf(event)));
      if (!row.element.parentNode) this.#list.append(row.element);
    });
    this.#end.replaceChildren();
    if (events.length > most) {
      this.#end.append(button("more", () => this.#fill(events, Infinity), say("page.showAll", events.length)));
    }
  }
}

/**
 * @param {number} turn
 * @param {Run} run
 */
function whyNoEvents(turn, run) {
  if (turn > run.end) return "page.noTurn";
  if (turn === 0) return "page.starting";
  return run.data.traced === null ? "page.noEvents" : "page.noneObserved";
}
