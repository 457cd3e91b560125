// Keeps the boards, the charts and the detail at the player's turn, and holds what is selected.
/** @import { Selection } from "./data.js" */
/** @import { Player } from "./player.js" */
/** @import { Run } from "./run.js" */
import { cellOf, slotOf, stepFrom } from "./area.js";
import { Camera } from "./camera.js";
import { chartsOf } from "./chart.js";
import { page } from "./data.js";
import { showDetail } from "./detail.js";
import { byId } from "./dom.js";
import { subjectOf } from "./event-list.js";
import { isSmell } from "./kinds.js";
import { RunCard } from "./run-card.js";
import { differingCells, numbersAt } from "./world.js";

export class Stage {
  #player;
  #charts;
  #camera = new Camera();
  /** @type {Selection} */
  #selection = null;
  /** @type {Set<number>} */
  #differing = new Set();

  /**
   * @param {Player} player
   * @param {Run[]} runs
   */
  constructor(player, runs) {
    this.#player = player;
    this.cards = runs.map(
      (run, index) =>
        new RunCard(
          run,
          index,
          this.#camera,
          (cell) => this.#pick(index, cell),
          (selection) => this.select(selection),
        ),
    );
    byId("runs").append(...this.cards.map((card) => card.element));
    byId("events").append(...this.cards.map((card) => card.events.element));
    this.#charts = chartsOf(runs, player);
    byId("charts").append(...this.#charts.map((chart) => chart.element));
    byId("unselect").addEventListener("click", () => this.select(null));
    this.#bindZoom(byId("zoom-in"), 1);
    this.#bindZoom(byId("zoom-out"), -1);
    // A row that moved on between the press and the release would lose the click, or lead somewhere else.
    addEventListener("pointerdown", ({ target }) => {
      if (target instanceof Element && target.closest(".rows button")) player.goTo(player.turn);
    });
    player.addEventListener("turn", () => this.#show());
  }

  /** Starts on what the runs disagree about: a shark's trails show at a glance how they part. */
  open() {
    const disputed = this.cards.flatMap(({ run }) => run.eventsAt(this.#player.turn)).filter((event) => event.differs);
    const deed = disputed.map((event) => (isSmell(event.kind) ? null : subjectOf(event))).find(Boolean);
    const smell = disputed.find(({ cell }) => slotOf(cell) >= 0);
    // The best of many lines makes sense only with the reasons for its choices.
    const usual = page.isBestLine && page.sharkCount > 0 ? { shark: 1 } : null;
    this.#selection = deed ?? (smell ? { cell: smell.cell } : usual);
    this.#show();
    this.#camera.closeIn([...this.#selectedCells(), ...this.#differing]);
  }

  /**
   * Selects for the user, and brings the result into sight.
   * @param {Selection} selection
   */
  select(selection) {
    this.#selection = selection;
    this.#showSelection();
    if (selection) byId("facts").scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {"shark" | "fish"} piece
   * @param {number} way 1 for the next higher number, -1 for the next lower
   */
  selectNext(piece, way) {
    const ids = this.cards.flatMap((card) => [...card.board.poses[piece].keys()]).sort((a, b) => way * (a - b));
    const current = this.#selection?.[piece];
    const next = ids.find((id) => current !== undefined && way * (id - current) > 0) ?? ids.at(0);
    if (next !== undefined) this.select({ [piece]: next });
  }

  /**
   * @param {number} down
   * @param {number} across
   */
  selectNextCell(down, across) {
    const current = this.#selectedCells().at(0);
    this.select({ cell: current === undefined ? cellOf(0) : stepFrom(current, down, across) });
  }

  #show() {
    const { turn, glideMillis, rewound } = this.#player;
    const { finding } = page;
    const worlds = this.cards.map((card) => card.run.worldAt(turn));
    // Before the runs part, they differ only in what the rules leave open.
    const parted = finding && turn >= (finding.firstTurn ?? Infinity);
    this.#differing = parted ? differingCells(worlds[0], worlds[1], finding.compared) : new Set();
    byId("runs").style.setProperty("--glide", `${glideMillis}ms`);
    byId("runs").classList.toggle("rewound", rewound);
    this.cards.forEach((card, index) => card.show(turn, worlds[index], this.#differing));
    for (const chart of this.#charts) chart.show(turn);
    this.#showSelection();
  }

  #showSelection() {
    for (const { board, world } of this.cards) board.showSelection(world, this.#selection);
    showDetail(this.cards, this.#selection, this.#player);
    for (const cell of this.#selectedCells().reverse()) this.#camera.reveal(cell);
  }

  /** Where the selection is, in each run that draws it. */
  #selectedCells() {
    return this.cards.flatMap(({ board }) => board.cellOf(this.#selection) ?? []);
  }

  /**
   * @param {HTMLElement} control
   * @param {number} way
   */
  #bindZoom(control, way) {
    const camera = this.#camera;
    control.addEventListener("click", () => camera.zoom(way, this.#selectedCells().at(0)));
    camera.addEventListener("change", () => control.setAttribute("aria-disabled", String(!camera.canZoom(way))));
  }

  /**
   * Clicks on one cell go through its sharks and numbered fish, those that just left too, then the cell itself, then nothing.
   * @param {number} index the run's
   * @param {number} cell
   */
  #pick(index, cell) {
    const { poses } = this.cards[index].board;
    /** @type {Selection[]} */
    const choices = [
      ...numbersAt(poses.shark, cell).map((shark) => ({ shark })),
      ...numbersAt(poses.fish, cell).map((fish) => ({ fish })),
      { cell },
    ];
    const current = choices.findIndex((choice) => JSON.stringify(choice) === JSON.stringify(this.#selection));
    this.select(choices[current + 1] ?? null);
  }
}
