// @ts-check
// Runs a whole program of a lineup in a new context, with an imitation of its process.
"use strict";

const { EventEmitter } = require("node:events");
const fs = require("node:fs");
const { Writable } = require("node:stream");
const { setImmediate: settle } = require("node:timers/promises");
const vm = require("node:vm");
// A timeout within its first loading would leave it half made.
require("node:readline");

const INPUT = "/proc/self/fd/3";
const OUTPUT_FD = 1;
const EXIT = Symbol("exit");

/** It gives all its data at once, so that a timeout can cover the listeners too. */
class Stdin extends EventEmitter {
  fd = 0;
  /** @type {string | Buffer} */
  content = fs.readFileSync(INPUT);

  /** @param {BufferEncoding} encoding */
  setEncoding(encoding) {
    this.content = this.content.toString(encoding);
    return this;
  }

  resume() {
    return this;
  }

  pause() {
    return this;
  }

  async *[Symbol.asyncIterator]() {
    yield this.content;
  }

  flow() {
    if (this.content.length > 0) this.emit("data", this.content);
    this.emit("end");
    this.emit("close");
  }
}

class Host {
  /** @type {number | undefined} */
  status;
  stdin = new Stdin();
  stdout = new Writable({
    write: (chunk, _, done) => {
      if (this.status === undefined) fs.writeSync(OUTPUT_FD, chunk);
      done();
    },
  });

  /** @param {string} source */
  context(source) {
    const context = vm.createContext(vm.constants?.DONT_CONTEXTIFY);
    const builtIn = new Set(vm.runInContext("Object.getOwnPropertyNames(globalThis)", context));
    const words = new Set(source.match(/[\w$]+/g));
    for (const name of Object.getOwnPropertyNames(globalThis)) {
      if (words.has(name) && !builtIn.has(name)) context[name] = Reflect.get(globalThis, name);
    }
    const { stdin, stdout } = this;
    const stderr = new Writable({ write: (_chunk, _, done) => done() });
    const lines = stdin.content.toString().match(/[^\n]*\n|[^\n]+/g) ?? [];
    let line = 0;
    const { hrtime, nextTick, memoryUsage, platform } = process;
    const exit = (status = 0) => {
      this.status ??= status;
      throw EXIT;
    };
    return Object.assign(context, {
      global: vm.runInContext("globalThis", context),
      process: { stdin, stdout, stderr, exit, argv: [], env: {}, hrtime, nextTick, memoryUsage, platform },
      console: new console.Console({ stdout, stderr, ignoreErrors: false, colorMode: false }),
      readline: () => lines[line++]?.replace(/\r?\n$/, "") ?? null,
      print: (/** @type {unknown[]} */ ...values) => void stdout.write(`${values.map(String).join(" ")}\n`),
    });
  }
}

/** Standard input is opened anew, as a case may be run again. */
const hostedFs = Object.freeze({
  ...fs,
  readFileSync: (/** @type {any} */ file, /** @type {any} */ options) =>
    fs.readFileSync(file === 0 ? INPUT : file, options),
});

/**
 * @param {(content: string) => void} reply
 * @returns {import("./lineup.js").Runner}
 */
function wholeRunner(reply) {
  let host = new Host();
  const fail = () => void (host.status ??= 1);
  process.on("uncaughtException", fail).on("unhandledRejection", fail);
  return async (source, timed) => {
    host = new Host();
    const parsingContext = host.context(source);
    let main;
    try {
      main = vm.compileFunction(source.replace(/^#!/, "//"), ["require", "module", "exports"], { parsingContext });
    } catch {
      return reply("S");
    }
    const module = { exports: {} };
    const load = (/** @type {string} */ name) => (/^(?:node:)?fs$/.test(name) ? hostedFs : require(name));
    load.main = module;
    reply("A");
    for (const stage of [() => main(load, module, module.exports), () => host.stdin.flow()]) {
      timed(() => {
        try {
          if (host.status === undefined) stage();
        } catch {
          fail();
        }
      });
      await settle();
    }
    if (host.status) reply("E");
  };
}

module.exports = { wholeRunner };
