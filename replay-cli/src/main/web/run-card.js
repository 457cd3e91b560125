// One run on the page: what it is, its board and its events.
/** @import { Selection } from "./data.js" */
/** @import { Run } from "./run.js" */
/** @import { World } from "./world.js" */
import { Board } from "./board.js";
import { LETTERS, page } from "./data.js";
import { html, setText } from "./dom.js";
import { EventList } from "./event-list.js";
import { say } from "./text.js";

/**
 * The run's letter, where there are two runs to tell apart.
 * @param {number} index
 */
export function badgeOf(index) {
  return page.runs.length > 1 ? [html("span", `letter run-${index}`, LETTERS[index])] : [];
}

export class RunCard {
  #status = html("p", "status");

  /**
   * @param {Run} run
   * @param {number} index
   * @param {(cell: number) => void} onCell
   * @param {(shark: number) => void} onShark
   */
  constructor(run, index, onCell, onShark) {
    const { name, solver, answer, traced } = run.data;
    this.run = run;
    this.world = run.worldAt(page.from);
    this.board = new Board(run, onCell);
    this.events = new EventList(LETTERS[index], onShark);
    const names = html("div", "names", html("h2", "solver", solver), html("p", "file", name));
    names.title = `${solver}\n${name}`;
    const result = html("p", "answer", html("span", "", say("page.answer")), " ", html("strong", "", answer));
    const head = html("header", "", ...badgeOf(index), names, result);
    this.element = html("section", "card run", head, this.board.element, this.#status);
    if (traced !== null) this.#status.after(html("p", "hint traced", say("page.traced", traced)));
  }

  /**
   * @param {number} turn
   * @param {World} world
   * @param {Set<number>} differing cells
   */
  show(turn, world, differing) {
    const events = this.run.eventsAt(turn);
    const isOver = turn > this.run.end;
    const status = this.#factsOf(world, isOver, differing.size).join(" · ");
    this.world = world;
    this.board.show(world, events, differing);
    this.board.picture.setAttribute("aria-label", say("page.boardAt", world.turn, status));
    this.events.show(turn, events, isOver);
    this.element.classList.toggle("over", isOver);
    setText(this.#status, status);
  }

  /** @param {Selection} selection */
  showSelection(selection) {
    this.board.showSelection(this.world, selection);
  }

  /**
   * @param {World} world
   * @param {boolean} isOver
   * @param {number} differing
   */
  #factsOf(world, isOver, differing) {
    const alone = page.sharkCount === 1 ? world.sharks.get(1) : undefined;
    return [
      alone?.size ? say("page.sharkSize", alone.size, alone.eaten) : say("page.sharksLeft", world.sharks.size),
      ...(this.run.data.start.fish.length > 0 ? [say("page.fishLeft", world.fishLeft)] : []),
      ...(differing > 0 ? [say("page.cellsDiffer", differing)] : []),
      ...(isOver ? [say("page.ended", world.turn)] : []),
    ];
  }
}
