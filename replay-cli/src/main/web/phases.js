// The buttons that step through the phases of a turn.
/** @import { Player } from "./player.js" */
import { WHOLE_TURN, page } from "./data.js";
import { button, byId } from "./dom.js";
import { say } from "./text.js";

/** @param {Player} player */
export function bindPhases(player) {
  byId("phases").hidden = page.phases.length === 0;
  const titles = [say("page.wholeTurn"), ...page.phases.map(({ title }) => title)];
  // Turn 0 only sets up, so a phase that is chosen there is one of turn 1.
  const chips = titles.map((title, at) =>
    button("chip", () => player.goTo(Math.max(player.turn, Math.sign(at)), WHOLE_TURN + at), title),
  );
  byId("next-phase").before(...chips);
  byId("previous-phase").addEventListener("click", () => player.stepPhase(-1));
  byId("next-phase").addEventListener("click", () => player.stepPhase(1));
  const show = () =>
    chips.forEach((chip, at) => chip.setAttribute("aria-pressed", String(WHOLE_TURN + at === player.phase)));
  show();
  player.addEventListener("turn", show);
}
