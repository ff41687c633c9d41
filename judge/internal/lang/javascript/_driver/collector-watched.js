// @ts-check
// Writes where a run first went wrong in each way; watched.go has the form.
"use strict";

const { inspect, types } = require("node:util");
const { Collector, IS_WHOLE, globals, observe, probes, sites, variables } = require("./collector.js");

/** @typedef {import("./collector.js").Frame} Frame */
/** @typedef {{line: number, text: string, index: string, length: number}} Miss A read that found nothing. */

const MAX_VALUE = 60;
const MAX_THROWS = 100;
const BRIEFLY = {
  depth: 1,
  maxArrayLength: 8,
  maxStringLength: 30,
  breakLength: Infinity,
  compact: true,
  customInspect: false,
};

/** @param {unknown} value */
function spell(value) {
  if (types.isProxy(value)) return "<Proxy>";
  return inspect(value, BRIEFLY).replace(/(?<=[[{]) | (?=[\]}])/g, "").slice(0, MAX_VALUE);
}

module.exports = class extends Collector {
  /** @type {Frame} */
  #current = { name: "" };
  /** @type {any[]} */
  #indexed = [];
  /** @type {Miss | undefined} Of the statement that is running. */
  #miss;
  /** @type {Set<string>} */
  #told = new Set();
  #throws = 0;
  /** @type {unknown} */
  #thrown;
  #globals;

  /** @param {import("./collector.js").Read} read Gives the globals. */
  constructor(read) {
    super();
    this.#globals = () => variables(globals, read);
  }

  /** @param {string} name */
  enter(name) {
    const frame = { name };
    if (IS_WHOLE && !this.#current.name) {
      this.#current = frame;
      // No catch surrounds the top level.
      process.prependListener("uncaughtExceptionMonitor", (error) => this.throws(frame, error));
    }
    return frame;
  }

  /**
   * @param {Frame} frame
   * @param {number} probe
   * @param {number} _line
   * @param {import("./collector.js").Read} read
   */
  at(frame, probe, _line, read) {
    frame.probe = probes[probe];
    frame.read = read;
    this.#current = frame;
    this.#miss = undefined;
  }

  /** @param {unknown} object */
  indexes(object) {
    this.#indexed.push(object);
    return object;
  }

  /**
   * @param {number} site
   * @param {unknown} key
   */
  index(site, key) {
    const object = this.#indexed.pop();
    if (!isMissing(object, key)) return key;
    const { line, text, use } = sites[site];
    const isSequence = typeof object === "string" || Array.isArray(object) || types.isTypedArray(object);
    this.#miss = { line, text, index: spell(key), length: isSequence ? object.length : -1 };
    if (use === "member") observe({ what: "member", line, miss: this.#miss });
    if (use === "result") this.#tell("undefined", line, text);
    return key;
  }

  /**
   * @param {Frame} frame
   * @param {number} site
   * @param {unknown} value
   */
  computed(frame, site, value) {
    if (typeof value === "string" && sites[site].use === "sum" && !this.#told.has("joined")) {
      this.#told.add("joined");
      observe({ what: "joined", line: sites[site].line, text: value.slice(0, MAX_VALUE) });
    }
    const isUnsafe = typeof value === "number" && Number.isFinite(value) && Math.abs(value) > Number.MAX_SAFE_INTEGER;
    const isPasted = this.#miss && typeof value === "string" && value.slice(-MAX_VALUE).includes("undefined");
    if (!isUnsafe && !isPasted && !Number.isNaN(value)) return value;
    const { line, text, use } = sites[site];
    this.#current = frame;
    if (isUnsafe) this.#tell(use === "remainder" ? "unsafe-remainder" : "unsafe", line, text);
    else this.#tell(isPasted ? "undefined" : "nan", line, text);
    return value;
  }

  /**
   * @param {number} site A sort with no comparison.
   * @param {any} array
   */
  sorted(site, array) {
    for (let i = 1; Array.isArray(array) && i < array.length; i++) {
      if (typeof array[i] === "number" && array[i - 1] > array[i]) this.#tell("sorted-as-text", sites[site].line, "");
    }
    return array;
  }

  /**
   * @param {Frame} frame
   * @param {unknown} error
   */
  throws(frame, error) {
    if (error === this.#thrown || ++this.#throws > MAX_THROWS) return error;
    this.#thrown = error;
    observe({ what: "exception", line: frame.probe?.line, values: this.#values(frame) });
    return error;
  }

  /**
   * @param {string} what
   * @param {number} line
   * @param {string} text
   */
  #tell(what, line, text) {
    if (this.#told.has(what)) return;
    this.#told.add(what);
    observe({ what, line, text, miss: this.#miss, values: this.#values(this.#current) });
  }

  /** @param {Frame} frame */
  #values({ probe, read }) {
    const own = probe && read ? variables(probe.names, read) : [];
    return Object.fromEntries([...this.#globals(), ...own].map(([name, value]) => [name, spell(value)]));
  }
};

/**
 * @param {any} object
 * @param {unknown} key
 */
function isMissing(object, key) {
  if (typeof key === "object" || typeof key === "function" || object === null || object === undefined) return false;
  return !types.isProxy(object) && !(/** @type {PropertyKey} */ (key) in Object(object));
}
