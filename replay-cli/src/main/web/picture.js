// Turns the boards, as the page has drawn them, into pixels.
/** @import { RunCard } from "./run-card.js" */
import { WHOLE_TURN, page } from "./data.js";
import { byId } from "./dom.js";
import { totalFacts } from "./facts.js";
import { MARKER_PIXELS } from "./grids.js";
import { say } from "./text.js";

/** In pixels of the screen. The margins hold the caption and the numbers of the rows and columns. */
const MARGIN = { top: 68, left: 30, right: 14, bottom: 14 };
const CAPTION_Y = [21, 40];

/** A smaller board, as on a phone, is scaled up until its longer side has this length. A caption has at least this width. */
const SHORTEST_SIDE = 360;

/** @param {RunCard[]} cards */
export function sizeOnScreen(cards) {
  return cards[0].board.picture.getBoundingClientRect();
}

/**
 * The boards side by side, each under the game, its run's title, its turn and its totals.
 * @param {RunCard[]} cards
 * @param {number} density pixels of the picture for one of the screen
 * @param {{width: number, height: number}} board the size of each
 */
export async function drawBoards(cards, density, board) {
  const zoom = Math.max(SHORTEST_SIDE / Math.max(board.width, board.height), 1);
  const [width, height] = [board.width * zoom, board.height * zoom];
  const stride = MARGIN.left * zoom + Math.max(width, SHORTEST_SIDE) + MARGIN.right;
  const shore = document.body.classList.contains("shore") ? MARKER_PIXELS * zoom : 0;
  const top = MARGIN.top + (zoom - 1) * 16 + shore;
  const canvas = document.createElement("canvas");
  canvas.width = Math.round(stride * cards.length * density);
  canvas.height = Math.round((top + height + MARGIN.bottom) * density);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("no canvas");

  const boards = cards.map(({ board: { picture } }, index) => {
    const place = `x="${index * stride + MARGIN.left * zoom}" y="${top}" width="${width}" height="${height}"`;
    const look = `class="${picture.getAttribute("class")}" style="--pixel: ${picture.style.getPropertyValue("--pixel")}"`;
    return `<svg ${place} ${look} viewBox="${picture.getAttribute("viewBox")}">${markupOf(picture.children)}</svg>`;
  });
  const { backgroundColor, color, fontFamily } = getComputedStyle(cards[0].element);
  context.fillStyle = backgroundColor;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(await imageOf(boards.join(""), canvas, density), 0, 0);

  context.scale(density, density);
  context.fillStyle = color;
  cards.forEach(({ run, step: { state, phase } }, index) => {
    const moment = [say("page.turnNumber", state.turn), ...(phase === WHOLE_TURN ? [] : [page.phases[phase].title])];
    [
      [page.game, run.data.title],
      [...moment, ...totalFacts(run, state)],
    ].forEach((words, line) => {
      context.font = `${line === 0 ? "bold " : ""}14px ${fontFamily}`;
      const left = index * stride + MARGIN.left * zoom;
      context.fillText(words.join(" · "), left, CAPTION_Y[line], Math.max(width, SHORTEST_SIDE));
    });
  });
  return context;
}

/**
 * An image that stands alone, with the page's own style, theme and sprites.
 * @param {string} content
 * @param {{width: number, height: number}} size
 * @param {number} density
 */
async function imageOf(content, { width, height }, density) {
  const shared = markupOf([...document.querySelectorAll("style"), ...byId("sprites").children]);
  const root = `class="${document.documentElement.className}" width="${width}" height="${height}"`;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(
    `<svg xmlns="http://www.w3.org/2000/svg" ${root}>${shared}<g transform="scale(${density})">${content}</g></svg>`,
  )}`;
  await image.decode();
  return image;
}

/** @param {Iterable<Element>} elements */
function markupOf(elements) {
  return [...elements].map((element) => new XMLSerializer().serializeToString(element)).join("");
}
