// The keyboard. player.html and frame.js list these keys for the user.
/** @import { Player } from "./player.js" */
/** @import { SourcePanel } from "./source/panel.js" */
/** @import { Stage } from "./stage.js" */
/** @import { Transport } from "./transport.js" */
import { page } from "./data.js";
import { byId } from "./dom.js";
import { MARK_KEYS } from "./marks.js";
import { SPEEDS } from "./player.js";

const LONG_STEP = 10;

/**
 * @param {Player} player
 * @param {Transport} transport
 * @param {Stage} stage
 * @param {SourcePanel} [source]
 */
export function bindKeys(player, transport, stage, source) {
  const jump = (/** @type {number | null | undefined} */ turn) => player.goTo(turn ?? player.turn);
  const changeSpeed = (/** @type {number} */ by) => player.chooseSpeed(SPEEDS.indexOf(player.speed) + by);

  /** @type {Record<string, (shift: boolean) => void>} */
  const actions = {
    " ": () => player.toggle(),
    arrowleft: (shift) => jump(player.turn - (shift ? LONG_STEP : 1)),
    arrowright: (shift) => jump(player.turn + (shift ? LONG_STEP : 1)),
    ...(page.phases.length > 0 && { arrowup: () => player.stepPhase(-1), arrowdown: () => player.stepPhase(1) }),
    ...(source && { ",": () => source.stepBy(-1), ".": () => source.stepBy(1), o: () => source.stepOverLoop() }),
    home: () => jump(page.from),
    end: () => jump(page.to),
    "[": () => transport.goToMark(-1),
    "]": () => transport.goToMark(1),

    d: () => stage.goToDifference(),
    c: () => jump(page.finding?.choiceTurn),
    "-": () => changeSpeed(-1),
    "+": () => changeSpeed(1),
    "=": () => changeSpeed(1),
    s: (shift) => stage.selectNext(0, shift ? -1 : 1),
    n: (shift) => stage.selectNext(1, shift ? -1 : 1),
    i: () => stage.selectNextCell(-1, 0),
    j: () => stage.selectNextCell(0, -1),
    k: () => stage.selectNextCell(1, 0),
    l: () => stage.selectNextCell(0, 1),
    z: (shift) => byId(shift ? "zoom-out" : "zoom-in").click(),
    escape: () => stage.select(null),
    t: () => byId("theme").click(),
    "?": () => byId("help").click(),
  };
  for (const [name, key] of MARK_KEYS) actions[key] = (shift) => transport.goToMark(shift ? -1 : 1, name);

  // Space presses a control only for someone who has just come to it with Tab. For all others it plays.
  let cameByTab = false;
  for (const type of ["pointerdown", "change", "close"]) addEventListener(type, () => (cameByTab = false), true);
  addEventListener("keydown", (event) => {
    cameByTab ||= event.key === "Tab";
    const action = actions[nameOf(event)];
    if (action && !belongsElsewhere(event, cameByTab)) {
      event.preventDefault();
      // Leaving the turn box takes what was typed there, and a button is not pressed as the key comes up.
      if (event.key === " " && event.target instanceof HTMLElement) event.target.blur();
      action(event.shiftKey);
    }
  });
}

/**
 * While Hangul is being typed, a letter key gives a jamo or "Process", so its place on the keyboard counts.
 * @param {KeyboardEvent} event
 */
function nameOf({ key, code }) {
  return (code.startsWith("Key") && !/^[ -~]$/.test(key) ? code.slice("Key".length) : key).toLowerCase();
}

/**
 * Whether the browser, a dialog or the control in focus has its own use for a key.
 * @param {KeyboardEvent} event
 * @param {boolean} cameByTab
 */
function belongsElsewhere({ key, target, ctrlKey, metaKey, altKey }, cameByTab) {
  if (ctrlKey || metaKey || altKey || document.querySelector("dialog[open]")) return true;
  if (target === byId("turn")) return !/^[a-z ]$/i.test(key);
  if (target === byId("source-slider") && /^(Arrow|Home|End)/.test(key)) return true;
  if (target === byId("speed") && /^Arrow(Up|Down)$/.test(key)) return true;
  return key === " " && cameByTab && target instanceof Element && target.matches("button, select, summary");
}
