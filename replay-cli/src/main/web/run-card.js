// One run on the page: what it is, its board and its events.
/** @import { Camera } from "./camera.js" */
/** @import { Selection } from "./data.js" */
/** @import { Run } from "./run.js" */
/** @import { World } from "./world.js" */
import { IS_WHOLE_BOARD } from "./area.js";
import { badgeOf } from "./badge.js";
import { Board } from "./board.js";
import { HAS_LONE_SHARK, page } from "./data.js";
import { html, setText } from "./dom.js";
import { EventList } from "./event-list.js";
import { say } from "./text.js";

export class RunCard {
  #status = html("p", "status");

  /**
   * @param {Run} run
   * @param {number} index
   * @param {Camera} camera
   * @param {(cell: number) => void} onCell
   * @param {(selection: Selection) => void} onPiece
   */
  constructor(run, index, camera, onCell, onPiece) {
    const { title, origin, answer, traced, cautions } = run.data;
    this.run = run;
    this.world = run.worldAt(page.from);
    this.board = new Board(run, camera, onCell);
    this.events = new EventList(index, onPiece);
    const names = html("div", "names", html("h2", "solver", title), html("p", "file", origin));
    names.title = `${title}\n${origin}`;
    const result = html("p", "answer", html("span", "", say("page.answer")), " ", html("strong", "", answer));
    const notes = cautions.map((caution) => html("p", "caution", caution));
    if (traced !== null) notes.push(html("p", "traced", say("page.traced", traced)));
    this.element = html(
      "section",
      "card run",
      html("header", "", ...badgeOf(index), names, result),
      this.board.element,
      html("footer", "", this.#status, ...notes),
    );
  }

  /**
   * @param {number} turn
   * @param {World} world
   * @param {Set<number>} differing cells
   */
  show(turn, world, differing) {
    const isOver = turn >= (this.run.data.lastTurn ?? Infinity);
    const status = [...this.#factsOf(turn, world, differing.size), ...(isOver ? [this.run.data.ending] : [])].join(
      " · ",
    );
    this.world = world;
    this.board.show(world, this.run.eventsAt(turn), differing);
    this.board.picture.setAttribute("aria-label", say("page.boardAt", world.turn, status));
    this.events.show(turn, this.run);
    this.element.classList.toggle("over", isOver);
    setText(this.#status, status);
  }

  /**
   * @param {number} turn
   * @param {World} world
   * @param {number} differing
   */
  #factsOf(turn, world, differing) {
    const figures = this.run.figuresAt(turn);
    const facts = HAS_LONE_SHARK ? this.run.sizeFacts(figures) : [say("page.sharksLeft", figures.sharks)];
    if (this.run.hasScore) facts.unshift(say("page.score", figures.score));
    if (this.run.hasFish) facts.push(say("page.fishLeft", figures.fish));
    if (figures.sharks > world.sharks.size) facts.push(say("page.sharksOutside", figures.sharks - world.sharks.size));
    if (differing > 0) facts.push(say(IS_WHOLE_BOARD ? "page.cellsDiffer" : "page.cellsDifferHere", differing));
    return facts;
  }
}
