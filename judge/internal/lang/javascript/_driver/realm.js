// @ts-check
// Gives each case a context of its own, furnished with what a solution expects of Node and of LeetCode.
"use strict";

const fs = require("node:fs");
const vm = require("node:vm");
const { FILE } = require("./errors.js");
const { furnish, makeReader } = require("./inside.js");

/**
 * What a solution has at its top level; any of it may be anything.
 * @typedef {{named: any, Solution: any, exported: any, ListNode: any, TreeNode: any}} Declared
 */

// An older Node lacks this. Its contexts look up every global slowly, so the busiest are bound as constants.
const ORDINARY_GLOBALS = vm.constants?.DONT_CONTEXTIFY;
const BOUND = ORDINARY_GLOBALS
  ? ""
  : "const { Math, Number, String, Array, Object, Map, Set, BigInt, Infinity, NaN, parseInt, isNaN, ListNode, TreeNode } = globalThis;";

/** @type {Record<string, string>} */
const BUNDLE_OF_NAME = {
  _: "lodash",
  Queue: "queues",
  Deque: "queues",
  PriorityQueue: "queues",
  MinPriorityQueue: "queues",
  MaxPriorityQueue: "queues",
};
const WRAPPED_ELEMENTS = /(?:\.|\[["'])(?:element|priority)\b|\{[^{}]{0,80}\b(?:element|priority)\b[^{}]{0,80}\}\s*(?:=|of\b|\)\s*=>)/;

/** What is compiled once, and holds no state. */
class Solution {
  /**
   * @param {string} source
   * @param {string} name The function or the class of the signature.
   */
  constructor(source, name) {
    // Inside the wrapper a stray brace would be misreported, or even accepted.
    vm.compileFunction(source, [], { filename: FILE });
    const found = [name, "Solution", "ListNode", "TreeNode"].map((word) => `typeof ${word} === "undefined" ? void 0 : ${word}`);
    this.script = new vm.Script(`(() => { ${BOUND} return function () {\n${source}\n;return [${found.join()}]; }; })()`, {
      filename: FILE,
      lineOffset: -1,
    });
    this.inside = new vm.Script(`"use strict"; ({ furnish: ${furnish}, makeReader: ${makeReader} })`);
    this.words = new Set(source.match(/[\w$]+/g));
    this.nodeGlobals = Object.getOwnPropertyNames(globalThis).filter((word) => this.words.has(word));
    this.consoleMethods = Object.keys(console).filter((word) => word === "log" || this.words.has(word));
    this.wrapsElements = WRAPPED_ELEMENTS.test(source);
    /** @type {Map<string, vm.Script>} */
    this.bundles = new Map();
  }

  /** @param {string} name */
  bundle(name) {
    const script = this.bundles.get(name) ?? new vm.Script(fs.readFileSync(`${__dirname}/bundles/${name}.js`, "utf8"), { filename: name });
    this.bundles.set(name, script);
    return script;
  }
}

/**
 * Unbuffered, so that prints survive a crash or a time limit.
 * @returns {any}
 */
function newConsole() {
  /** @type {any} */
  const stream = { write: (/** @type {string} */ text) => fs.writeSync(1, text) };
  return new console.Console({ stdout: stream, ignoreErrors: false, colorMode: false });
}

class Realm {
  /** Whether the solution has been given one of Node's own objects, which may remember it. */
  leftTraces = false;
  /** @type {Map<string, any>} */
  #libraries = new Map();
  #solution;
  #context;
  #inside;
  #module;

  /** @param {Solution} solution */
  constructor(solution) {
    this.#solution = solution;
    this.#context = vm.createContext(ORDINARY_GLOBALS, { microtaskMode: "afterEvaluate" });
    /** @type {{furnish: typeof furnish, makeReader: typeof makeReader}} */
    const inside = solution.inside.runInContext(this.#context);
    /** @type {any} */
    let printer;
    this.#inside = inside;
    this.#module = inside.furnish({
      consoleMethods: solution.consoleMethods,
      lazyNames: [...solution.nodeGlobals, ...Object.keys(BUNDLE_OF_NAME).filter((name) => solution.words.has(name))],
      print: (method, args) => void Reflect.apply((printer ??= newConsole())[method], printer, args),
      load: (name) => this.#load(name),
      require: (name) => this.#require(name),
    });
  }

  /** @param {string} name */
  #library(name) {
    if (!this.#libraries.has(name)) {
      this.#libraries.set(name, this.#solution.bundle(name).runInContext(this.#context)(this.#solution.wrapsElements));
    }
    return this.#libraries.get(name);
  }

  /** @param {string} name */
  #load(name) {
    if (Object.hasOwn(BUNDLE_OF_NAME, name)) {
      const library = this.#library(BUNDLE_OF_NAME[name]);
      return name === "_" ? library : library[name];
    }
    // That name makes a new collector for each case.
    this.leftTraces ||= name !== "__duipai";
    return Reflect.get(globalThis, name);
  }

  /** @param {string} name */
  #require(name) {
    if (name === "lodash") return this.#library("lodash");
    if (name.startsWith("lodash/")) return this.#library("lodash")[name.slice("lodash/".length)];
    if (/^(?:@datastructures-js\/(?:priority-queue|queue|deque)|datastructures-js)$/.test(name)) return this.#library("queues");
    if (!require("node:module").isBuiltin(name)) throw new Error(`Cannot find module '${name}'`);
    this.leftTraces = true;
    return require(name);
  }

  /**
   * Runs the top level of the solution.
   * @returns {Declared}
   */
  evaluate() {
    const found = Reflect.apply(this.#solution.script.runInContext(this.#context), this.#module.exports, []);
    return { named: found?.[0], Solution: found?.[1], ListNode: found?.[2], TreeNode: found?.[3], exported: this.#module.exports };
  }

  /**
   * @param {Buffer} input
   * @param {Declared} declared
   */
  reader(input, declared) {
    return this.#inside.makeReader(input, declared, (type) => (type.endsWith("[]") ? type.slice(0, -2) : ""));
  }
}

module.exports = { Realm, Solution };
