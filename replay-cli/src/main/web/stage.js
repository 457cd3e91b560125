// Keeps the boards, the charts and the detail at the player's turn, and holds what is selected.
/** @import { Selection } from "./data.js" */
/** @import { Player } from "./player.js" */
/** @import { Run } from "./run.js" */
import { cellOf, stepFrom } from "./area.js";
import { chartsOf } from "./chart.js";
import { page } from "./data.js";
import { showDetail } from "./detail.js";
import { byId } from "./dom.js";
import { RunCard } from "./run-card.js";
import { differingCells } from "./world.js";

/** With more columns than this, a phone shows two boards one above the other. */
const WIDEST_PHONE_PAIR = 8;

export class Stage {
  #player;
  #cards;
  #charts;
  /** @type {Selection} */
  #selection = null;

  /**
   * @param {Player} player
   * @param {Run[]} runs
   */
  constructor(player, runs) {
    this.#player = player;
    this.#cards = runs.map(
      (run, index) =>
        new RunCard(
          run,
          index,
          (cell) => this.#pick(index, cell),
          (shark) => this.select({ shark }),
        ),
    );
    for (const card of this.#cards) {
      byId("runs").append(card.element);
      if (runs.length > 1) card.element.append(card.events.element);
      else byId("side").prepend(card.events.element);
      card.events.element.classList.toggle("card", runs.length === 1);
    }
    byId("runs").classList.toggle("broad", page.window.width > WIDEST_PHONE_PAIR);
    this.#charts = chartsOf(runs, player);
    byId("charts").append(...this.#charts.map((chart) => chart.element));
    byId("unselect").addEventListener("click", () => this.select(null));
    player.addEventListener("turn", () => this.show());
  }

  show() {
    const { turn, glideMillis, rewound } = this.#player;
    const { finding } = page;
    const worlds = this.#cards.map((card) => card.run.worldAt(turn));
    // Before the runs part, they differ only in what the rules leave open.
    const parted = finding && turn >= (finding.firstTurn ?? Infinity);
    const differing = parted ? differingCells(worlds[0], worlds[1], finding.compared) : new Set();
    byId("runs").style.setProperty("--glide", `${glideMillis}ms`);
    byId("runs").classList.toggle("rewound", rewound);
    this.#cards.forEach((card, index) => card.show(turn, worlds[index], differing));
    for (const chart of this.#charts) chart.show(turn);
    this.select(this.#selection);
  }

  /** @param {Selection} selection */
  select(selection) {
    this.#selection = selection;
    for (const card of this.#cards) card.showSelection(selection);
    showDetail(this.#cards, selection, (turn) => this.#player.goTo(turn));
  }

  /** @param {number} way 1 for the next higher number, -1 for the next lower */
  selectNextShark(way) {
    const ids = this.#cards.flatMap((card) => [...card.world.sharks.keys()]).sort((a, b) => way * (a - b));
    const current = this.#selection?.shark;
    const shark = ids.find((id) => current !== undefined && way * (id - current) > 0) ?? ids.at(0);
    if (shark !== undefined) this.select({ shark });
  }

  /**
   * @param {number} down
   * @param {number} across
   */
  selectNextCell(down, across) {
    const current = this.#selection?.cell ?? this.#cards[0].world.sharks.get(this.#selection?.shark ?? 0)?.cell;
    this.select({ cell: current === undefined ? cellOf(0) : stepFrom(current, down, across) });
  }

  /**
   * Clicks on one cell go through its sharks, then the cell itself, then nothing.
   * @param {number} index the run's
   * @param {number} cell
   */
  #pick(index, cell) {
    /** @type {Selection[]} */
    const choices = [...this.#cards[index].world.sharksAt(cell).map((shark) => ({ shark })), { cell }];
    const now = this.#selection;
    const current = choices.findIndex((choice) => choice?.shark === now?.shark && choice?.cell === now?.cell);
    this.select(choices[current + 1] ?? null);
  }
}
