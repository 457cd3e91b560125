// The bar that plays, steps and scrubs, with the marks above its scrubber.
/** @import { Player } from "./player.js" */
/** @import { Run } from "./run.js" */
import { page } from "./data.js";
import { byId, html, icon } from "./dom.js";
import { SPEEDS } from "./player.js";
import { MARKS } from "./run.js";
import { say } from "./text.js";

/** Marks closer than this share of the scrubber would only hide each other. */
const MARK_GAP = 1 / 160;

export class Transport {
  #player;
  #runs;
  #scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));
  #turnBox = /** @type {HTMLInputElement} */ (byId("turn"));
  #speedBox = /** @type {HTMLSelectElement} */ (byId("speed"));
  /** @type {{element: HTMLElement, target: () => number | undefined}[]} */
  #jumps = [];

  /**
   * @param {Player} player
   * @param {Run[]} runs
   */
  constructor(player, runs) {
    this.#player = player;
    this.#runs = runs;
    this.#bindInputs();
    this.#bindButtons();
    byId("marks").append(...runs.map((run) => html("div", "lane", ...marksOf(run))), ...differenceMark());
    player.addEventListener("turn", () => this.show());
    player.addEventListener("state", () => this.show());
  }

  /**
   * The nearest turn with a mark in either run.
   * @param {number} way 1 for later, -1 for earlier
   * @param {string} [name] only marks of this name
   */
  findMark(way, name) {
    const now = this.#player.turn;
    const difference = page.finding?.firstTurn ?? -1;
    const lists = this.#runs.flatMap((run) => (name ? [run.marks.get(name) ?? []] : [...run.marks.values()]));
    if (!name && difference >= page.from && difference <= page.to) lists.push([difference]);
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
    this.#scrubber.addEventListener("input", () => this.#player.goTo(this.#scrubber.valueAsNumber));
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

  #bindButtons() {
    const player = this.#player;
    byId("play").addEventListener("click", () => player.toggle());
    this.#bindJump(byId("first"), () => page.from);
    this.#bindJump(byId("back"), () => Math.max(player.turn - 1, page.from));
    this.#bindJump(byId("forward"), () => Math.min(player.turn + 1, page.to));
    this.#bindJump(byId("last"), () => page.to);
    this.#bindJump(byId("previous-mark"), () => this.findMark(-1));
    this.#bindJump(byId("next-mark"), () => this.findMark(1));
    for (const name of MARKS.values()) {
      if (this.#runs.some((run) => run.marks.get(name)?.length)) {
        const chip = html("button", "chip", icon(name), html("span", "", say(`page.mark.${name}`)));
        chip.id = `next-${name}`;
        chip.title = say(`page.mark.${name}`);
        byId("next-mark").before(chip);
        this.#bindJump(chip, () => this.findMark(1, name));
      }
    }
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
 * @param {string} name
 * @param {number} turn
 */
function markAt(name, turn) {
  const mark = icon(name);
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
      return [markAt(name, turn)];
    });
  });
}

function differenceMark() {
  const turn = page.finding?.firstTurn ?? -1;
  if (turn < page.from || turn > page.to) return [];
  const line = html("div", "parting");
  line.style.left = `${100 * shareOf(turn)}%`;
  return [line];
}
