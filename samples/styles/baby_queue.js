// The whole shark lives in the queue's entries; the queue is emptied at each meal
const data = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const N = data[0];
const cells = data.slice(1, 1 + N * N);

const start = cells.indexOf(9);
cells[start] = 0;

function neighbours(at) {
  const list = [];
  if (at >= N) list.push(at - N);
  if (at % N > 0) list.push(at - 1);
  if (at % N < N - 1) list.push(at + 1);
  if (at + N < N * N) list.push(at + N);
  return list;
}

let queue = [{ at: start, size: 2, meals: 0, time: 0 }];
let seen = new Set([start]);
let lastMeal = 0;

while (queue.length > 0) {
  const edible = queue.filter((s) => cells[s.at] !== 0 && cells[s.at] < s.size);
  if (edible.length > 0) {
    const pick = edible.reduce((a, b) => (b.at < a.at ? b : a));
    const grows = pick.meals + 1 === pick.size;
    cells[pick.at] = 0;
    lastMeal = pick.time;
    // twin: at(lastMeal); see(pick.at); also(pick.size);
    queue = [{ ...pick, size: pick.size + (grows ? 1 : 0), meals: grows ? 0 : pick.meals + 1 }];
    seen = new Set([pick.at]);
  }

  const next = [];
  for (const s of queue) {
    for (const to of neighbours(s.at)) {
      if (!seen.has(to) && cells[to] <= s.size) {
        seen.add(to);
        next.push({ ...s, at: to, time: s.time + 1 });
      }
    }
  }
  queue = next;
}

console.log(lastMeal);
