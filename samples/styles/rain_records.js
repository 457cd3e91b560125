// One grid of { water, cloud } records, and a callback for each order
const lines = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
const [N] = lines[0].split(' ').map(Number);
const land = lines.slice(1, N + 1).map((line) => line.trim().split(' ').map((w) => ({ water: +w, cloud: false })));
const orders = lines.slice(N + 1).map((line) => line.split(' ').map(Number));
const WAYS = [[0, -1], [-1, -1], [-1, 0], [-1, 1], [0, 1], [1, 1], [1, 0], [1, -1]];

for (const r of [N - 2, N - 1]) land[r][0].cloud = land[r][1].cloud = true;

orders.forEach(([d, s]) => {
  const wet = [];
  for (let r = 0; r < N; r++) {
    for (let c = 0; c < N; c++) {
      if (land[r][c].cloud) wet.push([(r + (WAYS[d - 1][0] + N) * s) % N, (c + (WAYS[d - 1][1] + N) * s) % N]);
      land[r][c].cloud = false;
    }
  }
  for (const [r, c] of wet) {
    land[r][c].cloud = true;
    land[r][c].water += 1;
  }
  // twin drift rain: see(land.flat().map((it) => it.water)); also(land.flat().map((it) => it.cloud));
  for (const [r, c] of wet) {
    for (let k = 1; k < 8; k += 2) {
      if (land[r + WAYS[k][0]]?.[c + WAYS[k][1]]?.water > 0) land[r][c].water += 1;
    }
  }
  // twin copy: see(land.flat().map((it) => it.water));
  for (const cell of land.flat()) {
    cell.cloud = !cell.cloud && cell.water >= 2;
    if (cell.cloud) cell.water -= 2;
  }
  // twin evaporate: see(land.flat().map((it) => it.water)); also(land.flat().map((it) => it.cloud));
});

console.log(land.flat().reduce((sum, cell) => sum + cell.water, 0));
