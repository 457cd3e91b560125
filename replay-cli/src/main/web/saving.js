// "Save picture" and "Save animation".
/** @import { Player } from "./player.js" */
/** @import { RunCard } from "./run-card.js" */
import { WHOLE_TURN, page } from "./data.js";
import { byId } from "./dom.js";
import { Gif } from "./gif.js";
import { drawBoards, sizeOnScreen } from "./picture.js";
import { say } from "./text.js";

const PICTURE_DENSITY = 2;
const MOST_FRAMES = 300;
const USUAL_FRAMES = 30;

/** Browsers slow down a frame that is shorter than this. */
const SHORTEST_FRAME_MILLIS = 20;
const LAST_FRAME_MILLIS = 1500;

/**
 * @param {Player} player
 * @param {RunCard[]} cards
 */
export function bindSaving(player, cards) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("animation"));
  const [first, last] = ["first-frame", "last-frame"].map((id) => /** @type {HTMLInputElement} */ (byId(id)));
  const progress = byId("progress");
  const start = /** @type {HTMLButtonElement} */ (byId("start-animation"));
  /** @param {unknown} error */
  const complain = (error) => (byId("notice").textContent = say("page.notSaved", String(error)));

  byId("save-picture").addEventListener("click", () => {
    player.goTo(player.turn);
    savePicture(cards, `shark-turn-${player.turn}.png`).catch(complain);
  });

  const limitRange = () => {
    [first.min, first.max] = [String(page.from), String(page.to)];
    [last.min, last.max] = [first.value, String(Math.min(first.valueAsNumber + MOST_FRAMES - 1, page.to))];
  };
  first.addEventListener("input", limitRange);
  byId("save-animation").addEventListener("click", () => {
    player.goTo(player.turn);
    first.valueAsNumber = Math.max(Math.min(player.turn - USUAL_FRAMES / 2, page.to - USUAL_FRAMES), page.from);
    last.valueAsNumber = Math.min(first.valueAsNumber + USUAL_FRAMES, page.to);
    progress.textContent = say("page.animationHint", MOST_FRAMES, player.speed);
    limitRange();
    dialog.showModal();
  });

  /** @type {(from: number, to: number) => Promise<void>} */
  const saveAnimation = async (from, to) => {
    const gif = new Gif();
    const size = sizeOnScreen(cards);
    const millis = Math.max(1000 / player.speed, SHORTEST_FRAME_MILLIS);
    for (let turn = from; turn <= to && dialog.open; turn++) {
      player.goTo(turn, WHOLE_TURN);
      progress.textContent = say("page.drawing", turn, to);
      const context = await drawBoards(cards, 1, size);
      gif.add(
        context.getImageData(0, 0, context.canvas.width, context.canvas.height),
        turn < to ? millis : LAST_FRAME_MILLIS,
      );
      // Lets the page show the progress, and the user close the dialog.
      await new Promise((resume) => setTimeout(resume));
    }
    if (dialog.open) download(gif.finish(), `shark-turns-${from}-${to}.gif`);
  };
  byId("range").addEventListener("submit", async (event) => {
    event.preventDefault();
    const { turn, phase } = player;
    start.disabled = true;
    const failure = await saveAnimation(first.valueAsNumber, last.valueAsNumber).catch((error) => error);
    start.disabled = false;
    dialog.close();
    player.goTo(turn, phase);
    if (failure) complain(failure);
  });
}

/**
 * @param {RunCard[]} cards
 * @param {string} name
 */
async function savePicture(cards, name) {
  const { canvas } = await drawBoards(cards, PICTURE_DENSITY, sizeOnScreen(cards));
  /** @type {Blob | null} */
  const file = await new Promise((done) => canvas.toBlob(done));
  if (!file) throw new Error("no image");
  download(file, name);
}

/**
 * @param {Blob} file
 * @param {string} name
 */
function download(file, name) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name });
  link.click();
  // The browser may read it only once the user has chosen a folder.
  setTimeout(() => URL.revokeObjectURL(link.href), 10 * 60 * 1000);
}
