// Keeps #turn=42 in the address and the player in step.
/** @import { Player } from "./player.js" */

/** Browsers refuse a page that rewrites its address much more often than this. */
const REST_MILLIS = 350;

/** The turn that the address asks for, if any. */
export function turnInAddress() {
  const found = /^#turn=(\d+)$/.exec(location.hash);
  return found ? Number(found[1]) : null;
}

/** @param {Player} player */
export function bindAddress(player) {
  let timer = 0;
  player.addEventListener("turn", () => {
    clearTimeout(timer);
    timer = setTimeout(() => history.replaceState(null, "", `#turn=${player.turn}`), REST_MILLIS);
  });
  addEventListener("hashchange", () => player.goTo(turnInAddress() ?? player.turn));
}
