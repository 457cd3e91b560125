// The whole route is listed first; the sand is one flat array
const [n, ...sand] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const WAYS = [[0, -1], [1, 0], [0, 1], [-1, 0]];
const SPRAY = [[2, 0, 5], [1, 1, 10], [1, -1, 10], [0, 1, 7], [0, -1, 7], [0, 2, 2], [0, -2, 2], [-1, 1, 1], [-1, -1, 1]];

const route = [];
for (let leg = 0; route.length < n * n; leg++) {
  for (let i = 0; i <= leg >> 1; i++) route.push(leg % 4);
}

let row = (n - 1) / 2;
let col = row;
let blownAway = 0;

function land(r, c, amount) {
  if (r >= 0 && r < n && c >= 0 && c < n) sand[r * n + c] += amount;
  else blownAway += amount;
}

for (const way of route.slice(0, n * n - 1)) {
  const [dr, dc] = WAYS[way];
  row += dr;
  col += dc;
  // twin advance: also(row, col);
  const heap = sand[row * n + col];
  let rest = heap;
  sand[row * n + col] = 0;
  for (const [ahead, aside, percent] of SPRAY) {
    const amount = Math.floor((heap * percent) / 100);
    land(row + dr * ahead + dc * aside, col + dc * ahead + dr * aside, amount);
    rest -= amount;
  }
  land(row + dr, col + dc, rest);
  // twin scatter: see(sand); also(blownAway);
}
console.log(blownAway);
