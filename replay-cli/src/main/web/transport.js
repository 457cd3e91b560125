// The bar that plays, steps and scrubs, with the marks above its scrubber.
/** @import { Player } from "./player.js" */
/** @import { Run } from "./run.js" */
import { isOnPage, page } from "./data.js";
import { byId, html, icon } from "./dom.js";
import { SPEEDS } from "./player.js";
import { marksIn } from "./run.js";
import { say } from "./text.js";

/** Marks closer than this share of the scrubber would only hide each other. */
const MARK_GAP = 1 / 160;

/** A pointer this near to a mark means it: on the marks themselves, and on the scrubber below them. */
const SNAP_PIXELS = { marks: 14, scrubber: 4 };

export class Transport {
  #player;
  #runs;
  #onMark;
  #scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));
  #turnBox = /** @type {HTMLInputElement} */ (byId("turn"));
  #speedBox = /** @type {HTMLSelectElement} */ (byId("speed"));
  /** @type {{element: HTMLElement, target: () => number | undefined}[]} */
  #jumps = [];

  /**
   * @param {Player} player
   * @param {Run[]} runs
   * @param {(name?: string) => void} onMark called after a jump to a mark
   */
  constructor(player, runs, onMark) {
    this.#onMark = onMark;
    this.#player = player;
    this.#runs = runs;
    this.#bindInputs();
    this.#bindTimeline();
    this.#bindButtons();
    byId("marks").append(...runs.map((run) => html("div", "lane", ...marksOf(run))), ...differenceMark());
    player.addEventListener("turn", () => this.show());
    player.addEventListener("state", () => this.show());
  }

  /**
   * @param {number} way
   * @param {string} [name]
   */
  goToMark(way, name) {
    const turn = this.#findMark(way, name);
    this.#player.goTo(turn ?? this.#player.turn);
    if (turn !== undefined) this.#onMark(name);
  }

  /**
   * The nearest turn with a mark in either run.
   * @param {number} way 1 for later, -1 for earlier
   * @param {string} [name] only marks of this name
   */
  #findMark(way, name) {
    const now = this.#player.turn;
    const difference = page.finding?.firstTurn ?? -1;
    const lists = this.#runs.flatMap((run) => (name ? [run.marks.get(name) ?? []] : [...run.marks.values()]));
    if (!name && isOnPage(difference)) lists.push([difference]);
    const nearest = lists.flatMap(
      (turns) => (way > 0 ? turns.find((it) => it > now) : turns.findLast((it) => it < now)) ?? [],
    );
    return nearest.sort((a, b) => way * (a - b)).at(0);
  }

  show() {
    const { turn, playing } = this.#player;
    this.#scrubber.value = this.#turnBox.value = String(turn);
    this.#scrubber.style.setProperty("--played", String(shareOf(turn)));
    const play = byId("play");
    play.classList.toggle("playing", playing);
    play.title = say(playing ? "page.pause" : "page.play");
    // Not `disabled`, which would drop the focus of someone who has just stepped to the end.
    for (const { element, target } of this.#jumps) {
      element.setAttribute("aria-disabled", String((target() ?? turn) === turn));
    }
  }

  #bindInputs() {
    for (const input of [this.#scrubber, this.#turnBox]) {
      input.min = String(page.from);
      input.max = String(page.to);
    }
    byId("last-turn").textContent = `/ ${page.to}`;
    this.#turnBox.style.setProperty("--digits", String(String(page.to).length));
    this.#turnBox.addEventListener("focus", () => {
      this.#player.goTo(this.#player.turn);
      this.#turnBox.select();
    });
    this.#turnBox.addEventListener("change", () => {
      const typed = Math.round(this.#turnBox.valueAsNumber);
      if (!Number.isNaN(typed)) this.#player.goTo(typed);
      this.show();
    });
    // Gives the arrow keys back to the player.
    this.#turnBox.addEventListener("keydown", ({ key }) => key === "Enter" && this.#turnBox.blur());
    this.#speedBox.append(...SPEEDS.map((speed) => html("option", "", say("page.turnsPerSecond", speed))));
    const showSpeed = () => (this.#speedBox.selectedIndex = SPEEDS.indexOf(this.#player.speed));
    showSpeed();
    this.#player.addEventListener("state", showSpeed);
    this.#speedBox.addEventListener("change", () => this.#player.chooseSpeed(this.#speedBox.selectedIndex));
  }

  #bindTimeline() {
    const marks = byId("marks");
    /** @type {(turn: number, reach: number) => number} */
    const snap = (turn, reach) => {
      const turns = [...marks.querySelectorAll("[data-turn]")].map((mark) => Number(mark.getAttribute("data-turn")));
      const [nearest] = turns.sort((a, b) => Math.abs(a - turn) - Math.abs(b - turn));
      return Math.abs(shareOf(nearest) - shareOf(turn)) * marks.clientWidth <= reach ? nearest : Math.round(turn);
    };
    marks.addEventListener("click", ({ clientX }) => {
      const { left, width } = marks.getBoundingClientRect();
      this.#player.goTo(snap(page.from + ((clientX - left) / width) * (page.to - page.from), SNAP_PIXELS.marks));
    });
    let isHeld = false;
    this.#scrubber.addEventListener("pointerdown", () => (isHeld = true));
    for (const type of ["change", "keydown"]) this.#scrubber.addEventListener(type, () => (isHeld = false));
    this.#scrubber.addEventListener("input", () => {
      const turn = this.#scrubber.valueAsNumber;
      this.#player.goTo(isHeld ? snap(turn, SNAP_PIXELS.scrubber) : turn);
      this.show();
    });
  }

  #bindButtons() {
    const player = this.#player;
    byId("play").addEventListener("click", () => player.toggle());
    this.#bindJump(byId("first"), () => page.from);
    this.#bindJump(byId("back"), () => Math.max(player.turn - 1, page.from));
    this.#bindJump(byId("forward"), () => Math.min(player.turn + 1, page.to));
    this.#bindJump(byId("last"), () => page.to);
    this.#bindMark(byId("previous-mark"), -1);
    this.#bindMark(byId("next-mark"), 1);
    for (const name of marksIn(this.#runs)) {
      const chip = html(
        "button",
        "chip",
        icon(name),
        html("span", "long", say(`page.mark.${name}`)),
        html("span", "short", say(`page.legend.${name}`)),
      );
      chip.id = `next-${name}`;
      chip.title = say(`page.mark.${name}`);
      byId("next-mark").before(chip);
      this.#bindMark(chip, 1, name);
    }
    byId("jumps").hidden = marksIn(this.#runs).length === 0 && !isOnPage(page.finding?.firstTurn ?? -1);
  }

  /**
   * @param {HTMLElement} element
   * @param {number} way
   * @param {string} [name]
   */
  #bindMark(element, way, name) {
    element.addEventListener("click", () => this.goToMark(way, name));
    this.#jumps.push({ element, target: () => this.#findMark(way, name) });
  }

  /**
   * @param {HTMLElement} element
   * @param {() => number | undefined} target
   */
  #bindJump(element, target) {
    element.addEventListener("click", () => this.#player.goTo(target() ?? this.#player.turn));
    this.#jumps.push({ element, target });
  }
}

/** @param {number} turn */
function shareOf(turn) {
  return (turn - page.from) / Math.max(page.to - page.from, 1);
}

/**
 * @param {HTMLElement | SVGElement} mark
 * @param {number} turn
 */
function markAt(mark, turn) {
  mark.dataset.turn = String(turn);
  mark.style.left = `${100 * shareOf(turn)}%`;
  return mark;
}

/** @param {Run} run */
function marksOf(run) {
  return [...run.marks].flatMap(([name, turns]) => {
    let last = -Infinity;
    return turns.flatMap((turn) => {
      if (shareOf(turn) - last < MARK_GAP) return [];
      last = shareOf(turn);
      return [markAt(icon(name), turn)];
    });
  });
}

function differenceMark() {
  const turn = page.finding?.firstTurn ?? -1;
  return isOnPage(turn) ? [markAt(html("div", "parting"), turn)] : [];
}
