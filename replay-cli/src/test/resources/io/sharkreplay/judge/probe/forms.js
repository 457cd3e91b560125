// Holds a value of each form, plays three turns, and ends as its input says: 0 returns, 1 exits, 2 crashes, 3 hangs.
/* global require, process */
/* eslint-disable no-unused-vars, no-useless-assignment -- The probe reads these variables. */
const wide = Array.from({ length: 500 }, (_, i) => i);
const crowd = [[wide.slice(0, 12)]];
const cells = new Set(["1,2", "3,4"]);
const masses = new Map([["1,2", 5]]);
const balls = [{ at: [1, 2], mass: 7 }];
const flags = [false, true];
const letters = [".", "C"];
let total = 0;

// prettier-ignore
function main() {
  const ending = Number(require("fs").readFileSync(0, "utf8"));
  let own = 0;
  for (let turn = 0; turn < 3; turn++) {
    for (let i = 0; i < 2; i++) // first loop
      total += 1 + i;
    for (let i = 0; i < 2; i++) // second loop
      own += 10 + i;
  }
  total = own = 99;
  if (ending === 1) process.exit(0);
  if (ending === 2) own = wide[500].mass; // crash
  while (ending === 3); // hang
}

main();
