// Is loaded before main.js, and logs its variables at the sites that are asked for. See Probe for the protocol.
"use strict";
const fs = require("fs");
const { Session } = require("inspector");
const { Worker } = require("worker_threads");

const DEEPEST = 7;
const LONGEST_TEXT = 24;
const SCRIPT = /[/\\]main\.js$/;

const [sites, names, limits] = fs
  .readFileSync("shark_request.txt", "utf8")
  .split("\n")
  .map((line) => line.split(" ").filter(Boolean));
const [mostHits, outerLength, innerLength, millis] = limits.map(Number);
const log = fs.openSync(String(process.env.SHARK_LOG), "w");
const session = new Session();

/** @type {Map<string, { site: number, hits: number }>} by breakpoint */
const breakpoints = new Map();

/** @type {Record<string, unknown>} the variables of the scopes that have been visited at this hit */
let visible = {};
let scriptId = "";

Object.defineProperty(globalThis, "__sharkScope", {
  value: (/** @type {object} */ scope) => Object.assign(visible, scope),
});
const builtIn = new Set(Object.keys(globalThis));

/**
 * A session on its own thread answers at once.
 * @param {string} method
 * @param {object} [parameters]
 * @returns {any}
 */
function ask(method, parameters) {
  let answer;
  session.post(method, parameters, (_error, result) => (answer = result));
  return answer;
}

/** @param {object} record */
function write(record) {
  fs.writeSync(log, `${JSON.stringify(record)}\n`);
}

/**
 * @param {any} value
 * @returns {unknown}
 */
function tree(value, depth = 0, length = outerLength) {
  if (typeof value === "string") return value.length <= LONGEST_TEXT ? value : null;
  if (typeof value === "boolean" || Number.isSafeInteger(value)) return Number(value);
  if (typeof value !== "object" || value === null || depth > DEEPEST) return null;
  const inner = (/** @type {unknown} */ item) => tree(item, depth + 1, innerLength);
  if (value instanceof Map) return { "@": [...value].slice(0, outerLength).map((entry) => entry.map(inner)) };
  if (value instanceof Set) return [...value].slice(0, length).map(inner);
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return Array.prototype.slice.call(value, 0, length).map(inner);
  // Node's own objects, such as a stream, are large and say nothing.
  return "_events" in value || "exports" in value ? null : fields(value, depth + 1, length);
}

/**
 * An object also serves as a map, with keys such as "3" or "2,4".
 * @param {object} holder
 * @returns {object}
 */
function fields(holder, depth = 0, length = outerLength) {
  const entries = Object.entries(holder);
  if (depth > 0 && entries.some(([key]) => /^\d/.test(key))) return { "@": entries.map((entry) => tree(entry, depth)) };
  const wanted = entries.filter(([name]) => names.length === 0 || names.includes(name));
  return Object.fromEntries(wanted.map(([name, value]) => [name, tree(value, depth, length)]));
}

/** @param {import("inspector").Debugger.CallFrame} frame */
function variables(frame) {
  visible = Object.fromEntries(Object.entries(globalThis).filter(([name]) => !builtIn.has(name)));
  const collect = (/** @type {string | undefined} */ objectId, /** @type {string} */ what) =>
    ask("Runtime.callFunctionOn", { objectId, functionDeclaration: `function () { __sharkScope(${what}); }` });
  for (const scope of frame.scopeChain.filter(({ type }) => type !== "global").reverse()) {
    collect(scope.object.objectId, "this");
  }
  if (frame.this.objectId && frame.this.className !== "global") collect(frame.this.objectId, "{ this: this }");
  return fields(visible);
}

session.connect();
session.on("Debugger.scriptParsed", ({ params }) => {
  if (scriptId || !SCRIPT.test(params.url)) return;
  scriptId = params.scriptId;
  const { locations } = ask("Debugger.getPossibleBreakpoints", { start: { scriptId, lineNumber: 0 } });
  locations.forEach((/** @type {{ type?: string }} */ location, /** @type {number} */ site) => {
    if (sites.length > 0 && !sites.includes(String(site))) return;
    const placed = ask("Debugger.setBreakpoint", { location });
    if (placed) breakpoints.set(placed.breakpointId, { site, hits: 0 });
  });
});

session.on("Debugger.paused", ({ params }) => {
  const frame = params.callFrames.find(({ location }) => location.scriptId === scriptId);
  const line = (frame?.location.lineNumber ?? -1) + 1;
  const breakpointId = params.hitBreakpoints?.[0] ?? "";
  const breakpoint = breakpoints.get(breakpointId);
  if (frame && breakpoint) {
    const { site } = breakpoint;
    write({ site, line, scope: frame.functionName, variables: sites.length > 0 ? variables(frame) : undefined });
    if (++breakpoint.hits >= mostHits) ask("Debugger.removeBreakpoint", { breakpointId });
  } else if (frame && process.uptime() * 1000 >= millis) {
    write({ stoppedAt: line });
    process.exit(1);
  }
});
ask("Debugger.enable");

process.on("uncaughtExceptionMonitor", (error) => {
  const place = /main\.js:(\d+)/.exec(String(error?.stack));
  if (place) write({ stoppedAt: Number(place[1]) });
});

// Only another thread can interrupt an endless loop.
if (sites.length > 0) {
  const interrupt = `
    setInterval(() => {
      const session = new (require("inspector").Session)();
      session.connectToMainThread();
      session.post("Debugger.enable");
      session.post("Debugger.pause");
    }, ${millis});`;
  new Worker(interrupt, { eval: true, execArgv: [] }).unref();
}
