// A Map from "row,column" to the balls on that cell
const [[n, , k], ...rows] = require('fs')
  .readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.trim().split(' ').map(Number));
const DY = [-1, -1, 0, 1, 1, 1, 0, -1];
const DX = [0, 1, 1, 1, 0, -1, -1, -1];
const wrap = (v) => ((v % n) + n) % n;

let field = new Map();
for (const [r, c, mass, speed, dir] of rows) field.set(`${r - 1},${c - 1}`, [{ mass, speed, dir }]);

for (let turn = 0; turn < k; turn++) {
  const next = new Map();
  for (const [key, balls] of field) {
    const [y, x] = key.split(',').map(Number);
    for (const ball of balls) {
      const to = `${wrap(y + DY[ball.dir] * ball.speed)},${wrap(x + DX[ball.dir] * ball.speed)}`;
      if (!next.has(to)) next.set(to, []);
      next.get(to).push(ball);
    }
  }
  field = next;
  // twin fly: for (const [key, balls] of field) for (const b of balls) see(key, b.mass, b.speed, b.dir);
  for (const [key, balls] of field) {
    if (balls.length < 2) continue;
    const mass = Math.floor(balls.reduce((sum, b) => sum + b.mass, 0) / 5);
    const speed = Math.floor(balls.reduce((sum, b) => sum + b.speed, 0) / balls.length);
    const dirs = balls.every((b) => b.dir % 2 === balls[0].dir % 2) ? [0, 2, 4, 6] : [1, 3, 5, 7];
    if (mass === 0) field.delete(key);
    else field.set(key, dirs.map((dir) => ({ mass, speed, dir })));
  }
  // twin merge: for (const [key, balls] of field) for (const b of balls) see(key, b.mass, b.speed, b.dir);
}

console.log([...field.values()].flat().reduce((sum, b) => sum + b.mass, 0));
