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

const FACINGS = ["RIGHT", "DOWN_RIGHT", "DOWN", "DOWN_LEFT", "LEFT", "UP_LEFT", "UP", "UP_RIGHT"];
const facingOf = (piece) => {
  const angle = Number(/-?\d+/.exec(piece.querySelector(".body").style.transform));
  return FACINGS[(((angle % 360) + 360) % 360) / 45];
};
const status = card.querySelector(".status").textContent;
const byId = (a, b) => a.id - b.id;

const shark = (piece) => {
  const eaten = /eaten (\d+)/.exec(status);
  const label = numberIn(piece, "text");
  const seen = { id: label || 1, ...place(piece), facing: facingOf(piece) };
  const speed = piece.querySelector(".speed-tag")?.textContent.replace("»", "");
  if (speed) return { ...seen, size: numberIn(piece, ".size-tag"), speed: Number(speed) };
  return eaten ? { ...seen, id: 1, size: label, eaten: Number(eaten[1]) } : seen;
};

return JSON.stringify({
  sharks: all(".shark:not(.leaving)").map(shark).sort(byId),
  fish: [
    ...all(".shoal .fish")
      .map((piece) => ({ ...place(piece), size: numberIn(piece, "text") }))
      .sort(byPlace),
    ...all(".numbered:not(.leaving)")
      .map((piece) => ({ id: numberIn(piece, "text"), ...place(piece), facing: facingOf(piece) }))
      .sort(byId),
  ],
  score: JSON.parse(/score (\d+)/.exec(status)?.[1] ?? "null"),
  angler: all(".marker").map((it) => ({ col: left + Math.floor(/[\d.]+/.exec(it.style.transform) / 100) }))[0],
  smells: all(".smell")
    .map((piece) => ({ ...place(piece), owner: numberIn(piece, ".owner"), turnsLeft: numberIn(piece, ".left") }))
    .sort(byPlace),
  amounts: all(".amount")
    .map((cell) => ({ ...place(cell), value: numberIn(cell, ".value") }))
    .sort(byPlace)
    .map((cell) => cell.value),
  tokens: all(".token:not(.leaving)").map((piece) => `${place(piece).row},${place(piece).col} ${facingOf(piece)}`),
  differing: all(".differs").map(place).sort(byPlace),
});
