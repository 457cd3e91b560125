// One run on the page: what it is, its board and its events.
/** @import { Camera } from "./camera.js" */
/** @import { Selection } from "./data.js" */
/** @import { Player } from "./player.js" */
/** @import { Run, Step } from "./run.js" */
import { IS_WHOLE_BOARD } from "./area.js";
import { badgeOf } from "./badge.js";
import { Board } from "./board.js";
import { WHOLE_TURN, page } from "./data.js";
import { html, setText } from "./dom.js";
import { EventList } from "./event-list.js";
import { totalFacts } from "./facts.js";
import { say } from "./text.js";

export class RunCard {
  #status = html("p", "status");

  /**
   * @param {Run[]} runs
   * @param {number} index
   * @param {Camera} camera
   * @param {(cell: number) => void} onCell
   * @param {(selection: Selection) => void} onEvent
   */
  constructor(runs, index, camera, onCell, onEvent) {
    const run = (this.run = runs[index]);
    const { title, origin, answer, traced, cautions } = run.data;
    this.step = run.stepAt(page.from, WHOLE_TURN);
    this.board = new Board(run, runs, camera, onCell);
    this.events = new EventList(run, index, onEvent);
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
   * @param {Step} step
   * @param {Set<number>} differing cells
   * @param {Player} player
   */
  show(step, differing, player) {
    const lastTurn = this.run.data.lastTurn ?? Infinity;
    const isOver = step.turn > lastTurn || (step.turn === lastTurn && player.isAtEndOfTurn);
    const facts = totalFacts(this.run, step.state);
    if (!step.isExact) facts.unshift(say("page.phaseUnseen"));
    if (differing.size > 0)
      facts.push(say(IS_WHOLE_BOARD ? "page.cellsDiffer" : "page.cellsDifferHere", differing.size));
    const status = [...facts, ...(isOver ? [this.run.data.ending] : [])].join(" · ");
    this.step = step;
    this.board.show(step, differing, player);
    this.board.picture.setAttribute("aria-label", say("page.boardAt", step.state.turn, status));
    this.events.show(step);
    this.element.classList.toggle("over", isOver);
    this.element.classList.toggle("unseen", !step.isExact);
    setText(this.#status, status);
  }
}
