// The learner's own source beside the boards, and the controls that step through it.
/** @import { RecordingData, WrongPart } from "./recording.js" */
import { NO_CELL } from "../data.js";
import { button, byId, html, setText } from "../dom.js";
import { inflateText } from "../packing.js";
import { cellName, say } from "../text.js";
import { Recording } from "./recording.js";
import { changesOf, gridsOf, variablesOf } from "./values.js";

/** More wrong cells than this are reached by selecting them on the board. */
const MOST_CHIPS = 6;

export class SourcePanel {
  #recording;
  #lines;
  #onCell;
  #slider = /** @type {HTMLInputElement} */ (byId("source-slider"));
  #step = 0;
  #cell = NO_CELL;

  /**
   * @param {string} packed
   * @param {(cell: number) => void} onCell selects a wrong cell on the boards
   */
  static async load(packed, onCell) {
    return new SourcePanel(JSON.parse(await inflateText(packed)), onCell);
  }

  /**
   * @param {RecordingData} data
   * @param {(cell: number) => void} onCell
   */
  constructor(data, onCell) {
    this.#recording = new Recording(data);
    this.#onCell = onCell;
    this.turn = data.turn;
    const ran = new Set(data.steps.map((step) => step.line));
    this.#lines = data.source.map((text, at) => {
      const line = html("li", ran.has(at + 1) ? "ran" : "", html("code", "", text));
      line.dataset.line = String(at + 1);
      line.addEventListener(
        "click",
        () => ran.has(at + 1) && this.#show(this.#recording.nextStepOn(at + 1, this.#step)),
      );
      return line;
    });
    for (const line of this.#lines) byId("code").append(line);
    setText(byId("source-title"), say("page.source.title", data.file, data.turn));
    if (data.end !== "COMPLETE") setText(byId("source-end"), say(`page.source.${data.end}`, data.steps.length));

    const cells = [...new Set(data.wrong.map((part) => part.cell))];
    const chips = cells.slice(0, MOST_CHIPS).map((cell) => {
      const name = cell === NO_CELL ? say("page.source.number") : cellName(cell);
      return button("chip", () => this.#choose(cell), `≠ ${name}`);
    });
    byId("wrong-cells").append(...(cells.length > 1 ? chips : []));
    this.#slider.max = String(data.steps.length - 1);
    this.#slider.addEventListener("input", () => this.#show(this.#slider.valueAsNumber));
    byId("line-back").addEventListener("click", () => this.stepBy(-1));
    byId("line-forward").addEventListener("click", () => this.stepBy(1));
    byId("line-over").addEventListener("click", () => this.stepOverLoop());
    byId("source").hidden = false;
  }

  /**
   * Starts at the line that last wrote one of these cells, or else any wrong value. A crash starts at its line.
   * @param {number[]} cells
   */
  open(cells) {
    const { wrong, steps, end } = this.#recording.data;
    this.#show(end === "CRASHED" ? steps.length - 1 : 0);
    const written = wrong.filter((part) => part.step !== undefined);
    const first = written.find((part) => cells.includes(part.cell)) ?? written.at(0) ?? wrong.at(0);
    if (first && end !== "CRASHED") this.follow([first.cell]);
  }

  /**
   * Goes to the line that last wrote the first of these cells that is wrong. Does nothing if none is.
   * @param {number[]} cells
   */
  follow(cells) {
    const { wrong } = this.#recording.data;
    const cell = cells.find((it) => wrong.some((part) => part.cell === it));
    if (cell === undefined) return;
    const parts = wrong.filter((part) => part.cell === cell);
    this.#cell = cell;
    byId("last-writes").replaceChildren(
      ...[...new Map(parts.map((part) => [this.#describe(part), part]))].map(([words, { step }]) =>
        html("li", "", step === undefined ? words : button("", () => this.#show(step), words)),
      ),
    );
    this.#show(parts.find((part) => part.step !== undefined)?.step ?? this.#step);
  }

  /** @param {number} count */
  stepBy(count) {
    this.#show(Math.min(Math.max(this.#step + count, 0), this.#recording.data.steps.length - 1));
  }

  stepOverLoop() {
    this.#show(this.#recording.stepAfterLoop(this.#step));
  }

  /** @param {number} cell */
  #choose(cell) {
    if (cell !== NO_CELL) this.#onCell(cell);
    this.follow([cell]);
  }

  /** @param {WrongPart} part */
  #describe({ cell, expression, step, copiedAt }) {
    const place = cell === NO_CELL ? "" : `${cellName(cell)}: `;
    if (expression === undefined) return place + say("page.source.unknown");
    if (step === undefined) return place + say("page.source.unchanged", expression);
    const { line } = this.#recording.data.steps[step];
    return place + say(copiedAt ? "page.source.copied" : "page.source.written", expression, line, copiedAt ?? 0);
  }

  /** @param {number} step */
  #show(step) {
    const recording = this.#recording;
    const { steps } = recording.data;
    this.#lines[steps[this.#step].line - 1]?.removeAttribute("aria-current");
    this.#step = step;
    const line = this.#lines[steps[step].line - 1];
    line?.setAttribute("aria-current", "step");
    this.#slider.value = String(step);
    setText(byId("source-count"), `${step + 1} / ${steps.length}`);
    byId("line-back").setAttribute("aria-disabled", String(step === 0));
    for (const id of ["line-forward", "line-over"])
      byId(id).setAttribute("aria-disabled", String(step === steps.length - 1));
    setText(byId("changes-title"), say("page.source.after", steps[step].line));
    byId("changes").replaceChildren(...changesOf(recording, step));
    byId("grids").replaceChildren(...gridsOf(recording, step, this.#cell, (cell) => this.#choose(cell)));
    byId("variables").replaceChildren(...variablesOf(recording, step));

    // Only the code scrolls. scrollIntoView would also move the page away from the boards on a phone.
    const code = byId("code");
    const below = (line?.offsetTop ?? 0) - code.scrollTop;
    const margin = code.clientHeight / 5;
    if (below < margin || below > code.clientHeight - margin) code.scrollTop += below - code.clientHeight / 2;
  }
}
