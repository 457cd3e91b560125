// Is loaded before main.js, and logs its variables at the requested sites. Probe.java describes the protocol.
"use strict";
const fs = require("fs");
const { markSites } = require("./shark_sites.cjs");

const DEEPEST = 7;
const LONGEST_TEXT = 24;
const STATEMENTS_BETWEEN_CLOCKS = 1 << 14;

// The log's marks. A program's own booleans are logged as 0 and 1.
const UNKNOWN = true;
const CUT = false;
const UNCHANGED = "false";

const [requested, wanted, limits, span] = fs
  .readFileSync("shark_request.txt", "utf8")
  .split("\n")
  .map((line) => line.split(" ").filter(Boolean));
const [mostHits, outerLength, innerLength, mostItems, millis] = limits.map(Number);
const [fromSite, fromHit, toSite, toHit, mostSteps, deepestCall] = span.map(Number);
const records = span.length > 0;
const log = fs.openSync(String(process.env.SHARK_LOG), "w");
const builtIn = new Set([
  ...Object.getOwnPropertyNames(globalThis),
  "arguments",
  "module",
  "exports",
  "await",
  "yield",
]);

/** @typedef {(name: string) => unknown} Scope gives the present value of a variable that a site can see */
/** @typedef {{ line: number, scope: string, names: string[], visible?: Scope }} View */
/** @typedef {View & { depth: number, caller?: Frame }} Frame */

/** @type {(View & { hits: number, steps: number[] })[]} by number */
const sites = [];

/** @type {Map<string, string>} */
const lastLogged = new Map();

/** @type {{ end: string, line?: number }} */
let ending = { end: "exited" };
let statements = 0;
let itemsLeft = 0;

/**
 * The requested names select variables and their fields. A record inside a container is logged whole.
 * @param {string} name
 */
function isWanted(name, length = outerLength) {
  return wanted.length === 0 || length < outerLength || wanted.includes(name);
}

/**
 * @param {any} value
 * @returns {unknown}
 */
function tree(value, depth = 0, length = outerLength) {
  if (typeof value === "string") return value.length <= LONGEST_TEXT ? value : UNKNOWN;
  if (["number", "boolean", "bigint"].includes(typeof value)) {
    return Number.isSafeInteger(Number(value)) ? Number(value) : UNKNOWN;
  }
  if (typeof value !== "object" || value === null) return null;
  if (depth > DEEPEST) return UNKNOWN;
  if (value instanceof Map) return { "@": items([...value], depth - 1, outerLength) };
  if (value instanceof Set) return items([...value], depth, length);
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return items(/** @type {any} */ (value), depth, length);
  return fields(value, depth + 1, length);
}

/**
 * A container is whole if it can be. Its items share its length limit.
 * @param {ArrayLike<unknown>} all
 * @param {number} depth
 * @param {number} length
 */
function items(all, depth, length) {
  const count = Math.min(all.length <= outerLength ? all.length : length, itemsLeft);
  itemsLeft -= count;
  const inner = Math.max(innerLength, Math.floor(length / (count + 1)));
  const taken = [];
  for (let i = 0; i < count; i++) taken.push(tree(all[i], depth + 1, inner));
  return count < all.length ? [...taken, CUT] : taken;
}

/**
 * @param {object} holder
 * @param {number} depth
 * @param {number} length
 */
function fields(holder, depth, length) {
  // Node's own streams and modules are large, and hold nothing of the program's.
  if (["_events", "readFileSync", "createInterface", "globalThis"].some((name) => name in holder)) return null;
  const entries = Object.entries(holder);
  // An object also serves as a map, with keys such as "3" or "2,4".
  if (entries.some(([key]) => /\d/.test(key) && !/^[a-z_$][\w$]*$/i.test(key))) {
    return { "@": items(entries, depth - 2, outerLength) };
  }
  const chosen = entries.filter(([name]) => isWanted(name, length));
  return Object.fromEntries(chosen.map(([name, value]) => [name, tree(value, depth, length)]));
}

/**
 * @param {View} view
 * @returns {string[]} the entries of a JSON object
 */
function variables({ names, visible }, prefix = "") {
  const entries = [];
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  for (const name of visible ? names : []) {
    try {
      itemsLeft = mostItems;
      const json = JSON.stringify(tree(visible?.(name)));
      entries.push(`"${prefix}${name}":${lastLogged.get(prefix + name) === json ? UNCHANGED : json}`);
      lastLogged.set(prefix + name, json);
    } catch {
      // The name is not in scope at this site, or not yet initialised.
    }
  }
  Error.stackTraceLimit = stackTraceLimit;
  return entries;
}

/**
 * @param {object} head
 * @param {string[]} entries
 */
function write(head, entries) {
  fs.writeSync(log, `${JSON.stringify(head).slice(0, -1)},"variables":{${entries}}}\n`);
}

/**
 * Every statement calls this, so an endless loop does too.
 * @param {number} line
 */
function pass(line) {
  if (++statements % STATEMENTS_BETWEEN_CLOCKS > 0) return;
  const { user, system } = process.cpuUsage();
  if (user + system >= 1000 * millis) {
    ending = { end: "stopped", line };
    process.exit(1);
  }
}

/**
 * @param {number} number
 * @param {Scope} [visible]
 */
function hit(number, visible) {
  const site = sites[number];
  site.visible = visible;
  if (++site.hits <= mostHits) write({ site: number, line: site.line, scope: site.scope }, variables(site));
  pass(site.line);
}

/** Records the span. A function's code holds its own frame, so `await` and exceptions do not confuse the stack. */
const recorder = {
  hitsToStart: fromHit,
  hitsToEnd: toHit,
  steps: 0,

  /** @type {Frame} */
  frame: { depth: 0, line: 0, scope: "", names: [] },

  enter() {
    return { ...this.frame, caller: this.frame, depth: this.frame.depth + 1 };
  },

  /** @param {Frame} frame */
  leave(frame) {
    this.frame = frame.caller ?? frame;
    this.logStep();
  },

  /**
   * @param {number} number
   * @param {Scope} visible
   * @param {Frame} frame
   */
  hit(number, visible, frame) {
    const { line, scope, names, steps } = sites[number];
    this.frame = Object.assign(frame, { scope, names, visible });
    if (number === fromSite) this.hitsToStart--;
    if (number === toSite) this.hitsToEnd--;
    const isBoundary = this.hitsToEnd === 0 || this.steps === 0;
    for (frame.line of steps.length === 0 && isBoundary ? [line] : steps) this.logStep();
    pass(line);
  },

  logStep() {
    const { line, depth, scope } = this.frame;
    const isLast = this.hitsToEnd === 0;
    if (this.hitsToStart > 0 || (depth > deepestCall && !isLast)) return;
    const entries = [];
    for (let at = /** @type {Frame | undefined} */ (this.frame); at; at = at.caller) {
      entries.unshift(...variables(at, `${at.depth}:`));
    }
    write({ line, depth, scope, last: Number(isLast) }, entries);
    if (isLast || ++this.steps > mostSteps) {
      process.removeAllListeners("exit");
      process.exit(0);
    }
  },
};

/**
 * @param {import("./shark_sites.cjs").Site} site
 * @param {string[]} identifiers
 */
function call({ line, context, steps }, identifiers) {
  const number = sites.length;
  const isRequested = records || requested.includes(String(number));
  const candidates = records ? [...context.declared] : identifiers;
  const names = isRequested ? candidates.filter((name) => !builtIn.has(name) && isWanted(name)) : [];
  sites.push({ line, scope: context.scope, hits: 0, names, steps });
  if (!isRequested) return requested.length === 0 ? `__sharkHit(${number})` : `__sharkPass(${line})`;
  const cases = names.map((name) => `case "${name}": return ${name};`).join("");
  return `__sharkHit(${number}, (__shark) => { switch (__shark) { ${cases} } }, __sharkFrame)`;
}

Object.defineProperties(globalThis, {
  __sharkHit: { value: records ? recorder.hit.bind(recorder) : hit },
  __sharkPass: { value: pass },
  __sharkFrame: { value: recorder.frame },
  __sharkEnter: { value: recorder.enter.bind(recorder) },
  __sharkLeave: { value: recorder.leave.bind(recorder) },
});
const isModule = JSON.parse(fs.readFileSync("package.json", "utf8")).type === "module";
fs.writeFileSync("main.js", markSites(fs.readFileSync("main.js", "utf8"), { isModule, tracksCalls: records }, call));

process.on("uncaughtExceptionMonitor", (error) => {
  ending = { end: "crashed", line: Number(/main\.js:(\d+)/.exec(String(error?.stack))?.[1]) };
});
process.on("exit", () => {
  if (records && ending.end === "exited") recorder.logStep();
  fs.writeSync(log, `${JSON.stringify(ending)}\n`);
  sites.forEach((site, number) => site.visible && write({ atEnd: number }, variables(site)));
});
