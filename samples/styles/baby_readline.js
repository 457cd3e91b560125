// readline, a shark object inside solution(), candidates sorted
const readline = require('readline');

const rl = readline.createInterface({ input: process.stdin });
const lines = [];
rl.on('line', (line) => lines.push(line.trim())).on('close', () => {
  const n = Number(lines[0]);
  const space = lines.slice(1, n + 1).map((l) => l.split(/\s+/).map(Number));
  console.log(solution(n, space));
});

function search(n, space, shark) {
  const visited = Array.from({ length: n }, () => Array(n).fill(false));
  const queue = [[shark.row, shark.col, 0]];
  const found = [];
  visited[shark.row][shark.col] = true;
  while (queue.length) {
    const [r, c, dist] = queue.shift();
    for (const [dr, dc] of [[-1, 0], [1, 0], [0, -1], [0, 1]]) {
      const row = r + dr;
      const col = c + dc;
      if (row < 0 || col < 0 || row >= n || col >= n || visited[row][col]) continue;
      const fish = space[row][col];
      if (fish > shark.size) continue;
      visited[row][col] = true;
      queue.push([row, col, dist + 1]);
      if (fish > 0 && fish < shark.size) found.push({ row, col, dist: dist + 1 });
    }
  }
  return found.sort((a, b) => {
    if (a.dist !== b.dist) return a.dist - b.dist;
    return a.row === b.row ? a.col - b.col : a.row - b.row;
  });
}

function solution(n, space) {
  const row = space.findIndex((line) => line.includes(9));
  const shark = { row, col: space[row].indexOf(9), size: 2, count: 0 };
  space[shark.row][shark.col] = 0;
  let answer = 0;
  while (true) {
    const [meal] = search(n, space, shark);
    if (!meal) return answer;
    space[meal.row][meal.col] = 0;
    shark.row = meal.row;
    shark.col = meal.col;
    answer += meal.dist;
    // twin: at(answer); see(meal.row, meal.col); also(shark.size);
    shark.count += 1;
    if (shark.count === shark.size) {
      shark.size += 1;
      shark.count = 0;
    }
  }
}
