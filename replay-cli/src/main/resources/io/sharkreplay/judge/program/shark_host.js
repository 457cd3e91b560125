// Runs main.js once for each byte on standard input, in this one warm process. See HostRunner.
'use strict';
const fs = require('fs');
const path = require('path');
const vm = require('vm');
const { Console } = require('console');
const { Readable, Writable } = require('stream');

const { readFileSync, readSync, writeSync, writeFileSync, openSync, closeSync } = fs;
const reallyExit = process.exit.bind(process);
const script = path.resolve('main.js');
const solution = vm.compileFunction(
  readFileSync(script, 'utf8').replace(/^#!/, '//'),
  ['exports', 'require', 'module', '__filename', '__dirname'],
  { filename: script },
);
const ownGlobals = new Set(Object.getOwnPropertyNames(globalThis));
const EXIT = Symbol('process.exit');

/** The case under way: the files that stand for descriptors 0, 1 and 2, and its exit code once it has one. */
let current = null;

const mapped = (file) => (file === 0 || file === 1 || file === 2 ? current.files[file] : file);
fs.readFileSync = (file, ...rest) => readFileSync(mapped(file), ...rest);
fs.readSync = (file, ...rest) => readSync(mapped(file), ...rest);
fs.writeSync = (file, ...rest) => writeSync(mapped(file), ...rest);
fs.writeFileSync = (file, ...rest) => writeFileSync(mapped(file), ...rest);

function output(descriptor) {
  return new Writable({
    write(chunk, _encoding, done) {
      if (current.exitCode === null) writeSync(current.files[descriptor], chunk);
      done();
    },
  });
}

function replace(name, stream, fd) {
  Object.defineProperty(process, name, { value: Object.assign(stream, { fd }), configurable: true });
}

function begin() {
  const files = [openSync('standard-input', 'r'), openSync('../stdout', 'a'), openSync('../stderr', 'a')];
  current = { files, exitCode: null };
  replace('stdin', Readable.from([readFileSync('standard-input')], { objectMode: false }), 0);
  replace('stdout', output(1), 1);
  replace('stderr', output(2), 2);
  globalThis.console = new Console(process.stdout, process.stderr);
  const main = { exports: {} };
  solution.call(main.exports, main.exports, Object.assign((name) => require(name), { main }), main, script, path.dirname(script));
}

function finish() {
  current.files.forEach((file) => closeSync(file));
  for (const name of Object.getOwnPropertyNames(globalThis)) {
    if (!ownGlobals.has(name)) delete globalThis[name];
  }
  const code = current.exitCode === null ? process.exitCode || 0 : current.exitCode;
  process.exitCode = undefined;
  return code;
}

process.exit = (code) => {
  if (current.exitCode === null) current.exitCode = code || process.exitCode || 0;
  throw EXIT;
};

process.on('uncaughtException', (error) => {
  if (error !== EXIT && current.exitCode === null) {
    console.error(error);
    current.exitCode = 1;
  }
  setImmediate(() => {}); // Keeps the loop turning, so that it runs dry in the usual way.
});

// A case is over when the event loop has run dry, just as a process of its own would be.
process.on('beforeExit', () => {
  writeSync(1, `${current === null ? 'ready' : finish()}\n`);
  if (readSync(0, Buffer.alloc(1), 0, 1, null) === 0) reallyExit(0);
  setImmediate(begin);
});
