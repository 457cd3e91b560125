// Functional style: sharks mapped and filtered, smells as one shrinking list
const rows = require('fs')
  .readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.trim().split(/\s+/).map(Number));

const [n, m, k] = rows[0];
const MOVES = [null, [-1, 0], [1, 0], [0, -1], [0, 1]];
const ranking = (id, dir) => rows[n + 2 + (id - 1) * 4 + (dir - 1)];
const key = ({ y, x }) => y * n + x;
const inside = ({ y, x }) => y >= 0 && y < n && x >= 0 && x < n;
const scentOf = ({ id, y, x }) => ({ id, y, x, left: k });

let sharks = rows
  .slice(1, n + 1)
  .flatMap((row, y) => row.map((id, x) => ({ id, y, x, dir: rows[n + 1][id - 1] })))
  .filter((s) => s.id > 0)
  .sort((a, b) => a.id - b.id);
let scents = sharks.map(scentOf);

const advance = (shark, owners) => {
  const options = ranking(shark.id, shark.dir)
    .map((dir) => ({ id: shark.id, y: shark.y + MOVES[dir][0], x: shark.x + MOVES[dir][1], dir }))
    .filter(inside);
  const clean = options.find((o) => !owners.has(key(o)));
  return clean ?? options.find((o) => owners.get(key(o)) === shark.id);
};

let time = 0;
while (sharks.length > 1 && time < 1000) {
  const owners = new Map(scents.map((s) => [key(s), s.id]));
  sharks = sharks
    .map((s) => advance(s, owners))
    .filter((s, i, all) => all.findIndex((o) => key(o) === key(s)) === i);
  const occupied = new Set(sharks.map(key));
  scents = scents
    .map((s) => ({ ...s, left: s.left - 1 }))
    .filter((s) => s.left > 0 && !occupied.has(key(s)))
    .concat(sharks.map(scentOf));
  time++;
  // twin: for (const s of sharks) see(s.id, s.y, s.x); also(sharks, scents);
}

console.log(sharks.length === 1 ? time : -1);
