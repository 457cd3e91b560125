// Transposes a board three times. Input 1 makes each turn long, and 2 crashes in the second.
/* global require, process */
function transposed(grid) {
  const turned = grid.map((row) => row.map(() => 0));
  for (let r = 0; r < 2; r++) {
    for (let c = 0; c < 2; c++) {
      turned[r][c] = grid[c][r]; // write
    }
  }
  return turned;
}

require("readline")
  .createInterface({ input: process.stdin })
  .on("line", (line) => {
    const mode = Number(line);
    let board = [1, 3].map((first) => [first, first + 1]);
    let spins;
    for (let turn = 0; turn < 3; turn++) {
      spins = 0; // start
      board = transposed(board); // copy
      board[0][0] += 10; // bump
      while (mode === 1 && spins < 6000) spins++;
      if (mode === 2 && turn === 1) spins = board[2][0]; // crash
      board.at(spins); // end
    }
  });
