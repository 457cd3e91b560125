// A grid of sizes, and a map from each size to its speed and direction.
const [[rows, cols], ...lines] = require("fs")
  .readFileSync(0, "utf8")
  .trim()
  .split("\n")
  .map((line) => line.trim().split(" ").map(Number));
const empty = () => Array.from({ length: rows }, () => Array(cols).fill(0));
const motion = new Map();
let sea = empty();
for (const [r, c, speed, way, size] of lines) {
  sea[r - 1][c - 1] = size;
  motion.set(size, { upright: way < 3, velocity: way === 2 || way === 3 ? speed : -speed });
}

function along(at, length, shark) {
  const lap = 2 * length - 2;
  const place = (((at + shark.velocity) % lap) + lap) % lap;
  if (place < length) return place;
  shark.velocity = -shark.velocity;
  return lap - place;
}

let weight = 0;
for (let col = 0; col < cols; col++) {
  const top = sea.find((row) => row[col] > 0);
  if (top) {
    weight += top[col];
    top[col] = 0;
  }
  const next = empty();
  for (let r = 0; r < rows; r++) {
    for (let c = 0; c < cols; c++) {
      const size = sea[r][c];
      if (size === 0) continue;
      const shark = motion.get(size);
      const y = shark.upright ? along(r, rows, shark) : r;
      const x = shark.upright ? c : along(c, cols, shark);
      next[y][x] = Math.max(next[y][x], size);
    }
  }
  sea = next;
  // twin: see(sea); also(weight, [...motion]);
}
console.log(weight);
