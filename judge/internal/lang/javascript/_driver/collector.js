// @ts-check
// What a rewritten solution calls as it runs. Package observe has the forms of what is written.
"use strict";

const { existsSync, readFileSync, writeSync } = require("node:fs");

/** @typedef {(index: number) => unknown} Read Gives a variable by its index, or throws before its declaration. */

/**
 * A call in progress, for a collector that reads variables.
 * @typedef {object} Frame
 * @property {string} name
 * @property {import("./rewrite.js").Probe} [probe] The last that it passed.
 * @property {Read} [read]
 */

const OBSERVATIONS = 7;
const IS_WHOLE = existsSync("/box/duipai.entry");
const { stringify } = JSON;

/** @type {{probes: import("./rewrite.js").Probe[], globals: string[], sites: import("./rewrite-watched.js").Site[]}} */
const { probes, globals, sites } = JSON.parse(readFileSync("/box/duipai.places", "utf8"));

/** @param {object} record */
function observe(record) {
  writeSync(OBSERVATIONS, `${stringify(record)}\n`);
}

/**
 * @param {string[]} names
 * @param {Read} read
 * @param {string[]} unset
 * @returns {[string, unknown][]} Those that have been declared, and are no functions.
 */
function variables(names, read, unset = []) {
  return names.flatMap((name, index) => {
    try {
      const value = read(index);
      const isUnset = value === undefined && (name === "this" || unset.includes(name));
      return isUnset || typeof value === "function" ? [] : [[name, value]];
    } catch {
      return [];
    }
  });
}

/** Observes nothing. One is made for each case. Each has a method at, which is called before each statement. */
class Collector {
  /** @type {import("./values.js").PrivateFields[]} */
  privateFields = [];

  /** @param {import("./values.js").PrivateFields} fields */
  hasPrivate(fields) {
    this.privateFields.push(fields);
  }

  /**
   * @param {string} name
   * @returns {any} The frame, which the other methods are given.
   */
  enter(name) {
    return { name };
  }

  /**
   * A function ends, or waits.
   * @param {any} _frame
   * @param {unknown} [value]
   */
  leave(_frame, value) {
    return value;
  }

  /**
   * @param {any} _frame
   * @param {unknown} value
   */
  returns(_frame, value) {
    return value;
  }

  /**
   * @param {any} _frame
   * @param {unknown} error
   */
  throws(_frame, error) {
    return error;
  }

  /**
   * The top level has run.
   * @param {any} frame
   */
  loaded(frame) {
    this.leave(frame);
  }
}

module.exports = { Collector, IS_WHOLE, globals, observe, probes, sites, variables };
