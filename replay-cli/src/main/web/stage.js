// Keeps the boards, the charts and the detail at the player's turn, and holds what is selected. It sends "select" when the
// user changes that.
/** @import { Selection } from "./data.js" */
/** @import { Player } from "./player.js" */
/** @import { Run, Step } from "./run.js" */
import { cellOf, slotOf, stepFrom } from "./area.js";
import { Camera } from "./camera.js";
import { chartsOf } from "./chart.js";
import { IS_SHARK_GAME, WHOLE_TURN, isOnPage, page } from "./data.js";
import { showDetail } from "./detail.js";
import { byId } from "./dom.js";
import { subjectOf } from "./event-list.js";
import { showExplanations } from "./explanation.js";
import { reasonsAt } from "./finding.js";
import { isAboutSmell, isMarked } from "./marks.js";
import { RunCard } from "./run-card.js";
import { layersIn } from "./run.js";

export class Stage extends EventTarget {
  #player;
  #charts;
  /** The names of the layers of numbered pieces, the last declared first. */
  #numbered;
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
    super();
    this.#player = player;
    this.cards = runs.map(
      (_, index) =>
        new RunCard(
          runs,
          index,
          this.#camera,
          (cell) => this.#pick(index, cell),
          (selection) => this.select(selection),
        ),
    );
    this.#numbered = layersIn(runs)
      .flatMap((layer) => (layer.isNumbered ? layer.name : []))
      .reverse();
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
    this.#show();
    const disputed = this.cards.flatMap(({ run, step }) =>
      step.rows.flatMap((row) => (row.kind === "DISPUTED" ? { row, subject: subjectOf(run, row) } : [])),
    );
    const deed = disputed.find(({ row, subject }) => subject?.layer && !isAboutSmell(row))?.subject;
    const cells = disputed.map(({ row }) => row.cell).filter((cell) => slotOf(cell) >= 0);
    const cell = IS_SHARK_GAME ? cells.at(0) : [...this.#differing].sort((a, b) => a - b).at(0);
    // The best of many lines makes sense only with the reasons for its choices.
    const usual = page.isBestLine && page.sharkCount ? { layer: "sharks", id: 1 } : null;
    this.#selection = deed ?? (cell === undefined ? usual : { cell });
    this.#showSelection();
    this.#camera.closeIn([...this.selectedCells(), ...this.#differing]);
  }

  /** Goes to the turn of the first difference, and there to the first phase after which the boards differ, if both runs show it. */
  goToDifference() {
    const turn = page.finding?.firstTurn ?? null;
    if (turn === null) return;
    const hasTurn = isOnPage(turn) && this.cards.every(({ run }) => turn <= run.data.end);
    const phases = hasTurn ? page.phases.map((_, phase) => this.cards.map(({ run }) => run.stepAt(turn, phase))) : [];
    const steps = phases.find((pair) => differingCells(pair).size > 0);
    this.#player.goTo(turn, steps?.every((step) => step.isOnePhase) ? steps[0].phase : WHOLE_TURN);
    this.#camera.reveal([...this.#differing].at(0));
  }

  /**
   * Moves a zoomed view to where this turn's mark is.
   * @param {string} [name] that of the mark; without one, any
   */
  revealMark(name) {
    const cells = this.cards
      .flatMap(({ step }) => step.rowsOfTurn)
      .filter((row) => (name ? row.icon === name : isMarked(row)) && slotOf(row.cell) >= 0)
      .map((row) => row.cell);
    if (!cells.some((cell) => this.#camera.shows(cell))) this.#camera.reveal(cells.at(0) ?? [...this.#differing].at(0));
  }

  /**
   * Selects for the user, and brings the result into sight.
   * @param {Selection} selection
   */
  select(selection) {
    this.#selection = selection;
    this.#showSelection();
    this.dispatchEvent(new Event("select"));
    // On a page with source, the line that a selection leads to matters more than its facts.
    if (selection) byId(page.recording ? "last-writes" : "facts").scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {number} rank which layer of numbered pieces: 0 for the sharks, 1 for the fish
   * @param {number} way 1 for the next higher number, -1 for the next lower
   */
  selectNext(rank, way) {
    const layer = this.#numbered[rank];
    const ids = this.cards
      .flatMap(({ board }) =>
        [...board.poses].flatMap(([{ name }, poses]) => (name === layer ? [...poses.keys()] : [])),
      )
      .sort((a, b) => way * (a - b));
    const current = this.#selection?.layer === layer ? this.#selection?.id : undefined;
    const id = ids.find((it) => current !== undefined && way * (it - current) > 0) ?? ids.at(0);
    if (id !== undefined) this.select({ layer, id });
  }

  /**
   * @param {number} down
   * @param {number} across
   */
  selectNextCell(down, across) {
    const current = this.selectedCells().at(0);
    this.select({ cell: current === undefined ? cellOf(0) : stepFrom(current, down, across) });
  }

  #show() {
    const { turn, phase, glideMillis, rewound } = this.#player;
    const steps = this.cards.map((card) => card.run.stepAt(turn, phase));
    this.#differing = differingCells(steps);
    byId("runs").style.setProperty("--glide", `${glideMillis}ms`);
    byId("runs").classList.toggle("rewound", rewound);
    this.cards.forEach((card, index) => card.show(steps[index], this.#differing, this.#player));
    showExplanations(this.cards, reasonsAt(turn));
    for (const chart of this.#charts) chart.show(turn, steps);
    this.#showSelection();
  }

  #showSelection() {
    for (const { board, step } of this.cards) board.showSelection(step, this.#selection);
    showDetail(this.cards, this.#selection, this.#player);
    for (const cell of this.selectedCells().reverse()) this.#camera.reveal(cell);
  }

  /** Where the selection is, in each run that draws it. */
  selectedCells() {
    return this.cards.flatMap(({ board }) => board.cellOf(this.#selection) ?? []);
  }

  /**
   * @param {HTMLElement} control
   * @param {number} way
   */
  #bindZoom(control, way) {
    const camera = this.#camera;
    control.addEventListener("click", () => camera.zoom(way, this.selectedCells().at(0)));
    camera.addEventListener("change", () => control.setAttribute("aria-disabled", String(!camera.canZoom(way))));
  }

  /**
   * Clicks on one cell go through its numbered pieces, those that just left too, then the cell itself, then nothing.
   * @param {number} index the run's
   * @param {number} cell
   */
  #pick(index, cell) {
    const pieces = [...this.cards[index].board.poses].flatMap(([layer, poses]) =>
      [...poses]
        .filter(([, pose]) => layer.isNumbered && pose.cell === cell)
        .sort(([a], [b]) => a - b)
        .map(([id]) => ({ layer: layer.name, id })),
    );
    const choices = [...pieces, { cell }];
    const current = choices.findIndex((choice) => JSON.stringify(choice) === JSON.stringify(this.#selection));
    this.select(choices[current + 1] ?? null);
  }
}

/**
 * Before the runs part, they differ only in what the rules leave open, and nothing is marked.
 * @param {Step[]} steps the same one of each run
 * @returns {Set<number>}
 */
function differingCells([a, b]) {
  const { finding } = page;
  const hasParted = finding && a.turn >= (finding.firstTurn ?? Infinity) && a.isExact && b.isExact;
  return hasParted ? a.state.cellsDifferingFrom(b.state, finding.compared) : new Set();
}
