// A class whose methods replace its grid
class Glacier {
  constructor(rows) {
    this.rows = rows;
  }

  neighbours(r, c) {
    return [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]].filter(([y, x]) => this.rows[y]?.[x] > 0);
  }

  rotate(side) {
    const old = this.rows;
    this.rows = old.map((row, r) => row.map((_, c) => old[r - (r % side) + side - 1 - (c % side)][c - (c % side) + (r % side)]));
  }

  melt() {
    const next = this.rows.map((row) => [...row]);
    for (let r = 0; r < next.length; r++) {
      for (let c = 0; c < next.length; c++) {
        if (next[r][c] > 0 && this.neighbours(r, c).length < 3) next[r][c] -= 1;
      }
    }
    this.rows = next;
  }

  largestLump() {
    const seen = new Set();
    let best = 0;
    this.rows.forEach((row, r) => row.forEach((ice, c) => {
      const before = seen.size;
      const stack = ice > 0 ? [[r, c]] : [];
      while (stack.length > 0) {
        const cell = stack.pop();
        if (seen.has(String(cell))) continue;
        seen.add(String(cell));
        stack.push(...this.neighbours(...cell));
      }
      best = Math.max(best, seen.size - before);
    }));
    return best;
  }
}

const input = require('fs').readFileSync(0, 'utf8').trim().split('\n').map((line) => line.trim().split(' ').map(Number));
const size = 2 ** input[0][0];
const glacier = new Glacier(input.slice(1, size + 1));
for (const level of input[size + 1]) {
  glacier.rotate(2 ** level);
  // twin rotate: see(glacier.rows);
  glacier.melt();
  // twin melt: see(glacier.rows);
}
console.log(glacier.rows.flat().reduce((a, b) => a + b, 0));
console.log(glacier.largestLump());
