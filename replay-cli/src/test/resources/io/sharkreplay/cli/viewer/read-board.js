// Reads one board off the screen, by where its pieces are drawn and what they say, in the terms of `inspect --json`.
const card = document.querySelectorAll(".run")[arguments[0]];
const board = card.querySelector(".board");
const all = (selector) =>
  [...board.querySelectorAll(selector)].filter((it) => getComputedStyle(it).visibility === "visible");
const numberIn = (piece, selector) => Number(piece.querySelector(selector).textContent);

const top = numberIn(board, ".axes .row-number");
const left = numberIn(board, ".axes text:not(.row-number)");
const place = (piece) => {
  const [x, y] = (piece.style.transform || piece.getAttribute("transform")).match(/[\d.]+/g);
  return { row: top + Math.floor(y / 100), col: left + Math.floor(x / 100) };
};
const byPlace = (a, b) => a.row - b.row || a.col - b.col;

const shark = (piece) => {
  const angle = Number(/-?\d+/.exec(piece.querySelector(".body").style.transform));
  const facing = { 0: "RIGHT", 90: "DOWN", 180: "LEFT", 270: "UP" }[((angle % 360) + 360) % 360];
  const eaten = /eaten (\d+)/.exec(card.querySelector(".status").textContent);
  const label = numberIn(piece, "text");
  return eaten
    ? { id: 1, ...place(piece), size: label, eaten: Number(eaten[1]), facing }
    : { id: label, ...place(piece), facing };
};

return JSON.stringify({
  sharks: all(".shark:not(.evicted)")
    .map(shark)
    .sort((a, b) => a.id - b.id),
  fish: all(".shoal .fish")
    .map((piece) => ({ ...place(piece), size: numberIn(piece, "text") }))
    .sort(byPlace),
  smells: all(".smell")
    .map((piece) => ({ ...place(piece), owner: numberIn(piece, ".owner"), turnsLeft: numberIn(piece, ".left") }))
    .sort(byPlace),
  differing: all(".differs").map(place).sort(byPlace),
});
