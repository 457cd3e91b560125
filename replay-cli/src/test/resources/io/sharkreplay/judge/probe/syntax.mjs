/* eslint-disable -- Constructs that a careless probe would break. */
import { default as fs } from "fs";
import * as readline from "readline";

class Base {
  static count = 0;
  #own = 1;
  get own() { return this.#own; }
  nothing() {}
}
class Derived extends Base {
  constructor({ step = 1, ...rest } = {}) {
    const doubled = step * 2
    super()
    this.step = new.target === Derived ? doubled : rest
  }
}
function* pairs(n) { for (let i = 0; i < n; i++) yield [i, i] }
let total = import.meta.url && fs ? 0 : 1
async function main() {
  "use strict"
  for await (const line of readline.createInterface({ input: process.stdin })) total += Number(line)
  total += new Derived().step + new Base().own // start
  new Base().nothing()
  outer: for (const [a] of pairs(4)) for (;;) if (a === 1) continue outer; else if (a === 3) break outer; else break
  switch (total) { case 3: { total++ } default: total++ }
  do total++; while (total < 7)
  try { null.field } catch { total += hoisted() } finally { total++ }
  function hoisted() { return [1, 2].map((x) => { return x }).length }
  console.log(total) // end
}
await main()
