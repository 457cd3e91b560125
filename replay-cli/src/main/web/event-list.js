// The events of a turn, in plain words.
/** @import { Entry } from "./packed-events.js" */
import { button, colourOf, html, setAttribute, setText, sprite, svg } from "./dom.js";
import { MARKS } from "./run.js";
import { Kind } from "./packed-events.js";
import { describe, say } from "./text.js";

/** A crowded turn has hundreds of events, and listing them all would slow the scrubber. */
const MOST_ROWS = 30;

/** A longer list needs scrolling, so what matters most is moved to its top. */
const ROWS_IN_SIGHT = 4;

/** The icons of the events that have no mark. */
const SHAPES = new Map([
  [Kind.MOVED, "move"],
  [Kind.SMELL_LAID, "smell"],
  [Kind.SMELL_DECAYED, "faded"],
]);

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
    setAttribute(this.#shape, "href", `#sprite-${mark ?? SHAPES.get(event.kind)}`);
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
  element = html("section", "events", this.#title, html("div", "rows", this.#list, this.#end));

  /**
   * @param {string} letter the run's
   * @param {(shark: number) => void} onPick
   */
  constructor(letter, onPick) {
    this.#letter = letter;
    this.#onPick = onPick;
  }

  /**
   * @param {number} turn
   * @param {Entry[]} events
   * @param {boolean} isOver whether the run ended before this turn
   */
  show(turn, events, isOver) {
    setText(this.#title, say("page.events", turn));
    const weight = (/** @type {Entry} */ event) => 2 * Number(event.differs) + Number(MARKS.has(event.kind));
    this.#fill(events.length > ROWS_IN_SIGHT ? [...events].sort((a, b) => weight(b) - weight(a)) : events, MOST_ROWS);
    if (events.length === 0) {
      const reason = isOver ? "page.noTurn" : turn === 0 ? "page.starting" : "page.noEvents";
      this.#end.append(html("span", "hint", say(reason)));
    }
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
      row.show(event, event.differs ? say("page.onlyIn", this.#letter) : "", () => this.#onPick(event.shark));
      if (!row.element.parentNode) this.#list.append(row.element);
    });
    this.#end.replaceChildren();
    if (events.length > most) {
      this.#end.append(button("more", () => this.#fill(events, Infinity), say("page.showAll", events.length)));
    }
  }
}
