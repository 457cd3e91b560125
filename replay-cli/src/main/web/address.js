// Keeps #turn=42, or #turn=42&phase=2, in the address and the player in step.
/** @import { Player } from "./player.js" */
import { isOnPage, page } from "./data.js";
import { byId } from "./dom.js";
import { say } from "./text.js";

/** Browsers refuse a page that rewrites its address much more often than this. */
const REST_MILLIS = 350;

/** @param {Player} player */
export function bindAddress(player) {
  const notice = byId("notice");
  let timer = 0;
  const follow = () => {
    const found = /^#turn=(\d+)(?:&phase=(\d+))?$/.exec(location.hash);
    if (!found) return;
    player.goTo(Number(found[1]), Number(found[2] ?? 0) - 1);
    if (!isOnPage(Number(found[1]))) notice.textContent = say("page.outside", found[1], page.from, page.to);
  };
  follow();
  addEventListener("hashchange", follow);
  player.addEventListener("turn", () => {
    notice.replaceChildren();
    timer ||= setTimeout(() => {
      timer = 0;
      history.replaceState(null, "", `#turn=${player.turn}${player.phase < 0 ? "" : `&phase=${player.phase + 1}`}`);
    }, REST_MILLIS);
  });
}
