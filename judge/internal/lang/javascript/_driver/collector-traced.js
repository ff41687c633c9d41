// @ts-check
// Writes a step before each statement of the solution.
"use strict";

const { fstatSync } = require("node:fs");
const { Collector, IS_WHOLE, globals, observe, probes, variables } = require("./collector.js");
const { Heap } = require("./values.js");

/** @typedef {Required<import("./collector.js").Frame> & {isRunning: boolean}} Frame */

const MAX_STEPS = 1000;
const MAX_FRAMES = 16;
// Filling a large table in one expression must not use up the steps.
const MAX_INLINE_PASSES = 50;

module.exports = class extends Collector {
  /** @type {Frame[]} */
  #stack = [];
  #heap = new Heap(this.privateFields);
  #globals;
  #steps = 0;
  #inlinePasses = 0;
  // The first step of a function or a class is in what is called, however long the top level takes.
  #isOn = IS_WHOLE;

  /** @param {import("./collector.js").Read} read Gives the globals. */
  constructor(read) {
    super();
    this.#globals = () => variables(globals, read, globals);
  }

  /**
   * @param {Frame} frame
   * @param {number} probe
   * @param {number} _line
   * @param {import("./collector.js").Read} read
   */
  at(frame, probe, _line, read) {
    if (!frame.isRunning) this.#stack.push(frame);
    frame.isRunning = true;
    frame.probe = probes[probe];
    frame.read = read;
    this.#inlinePasses = frame.probe.inline ? this.#inlinePasses + 1 : 0;
    if (this.#inlinePasses <= MAX_INLINE_PASSES) this.#step();
  }

  /**
   * @param {Frame} frame
   * @param {unknown} [value]
   */
  leave(frame, value) {
    if (frame.isRunning) this.#stack.splice(this.#stack.lastIndexOf(frame), 1);
    frame.isRunning = false;
    return value;
  }

  /**
   * @param {Frame} frame
   * @param {unknown} value
   */
  returns(frame, value) {
    if (value !== undefined && frame.isRunning) this.#step(value);
    return value;
  }

  /** @param {Frame} frame */
  loaded(frame) {
    this.leave(frame);
    this.#isOn = true;
  }

  /** @param {Frame} frame */
  #describe({ name, probe, read }) {
    const own = variables(probe.names, read, probe.unset);
    return { function: name, line: probe.line, variables: this.#heap.variables(own) };
  }

  /** @param {unknown} [result] */
  #step(result) {
    if (!this.#isOn || this.#steps > MAX_STEPS) return;
    const [innermost, ...callers] = this.#stack.slice(-MAX_FRAMES).reverse();
    // The innermost call and the globals come first, as values are left out when a step is full.
    const returned = result === undefined ? undefined : this.#heap.value(result);
    const frames = [this.#describe(innermost)];
    const globals = this.#heap.variables(this.#globals());
    frames.push(...callers.map((caller) => this.#describe(caller)));
    const objects = this.#heap.objects();
    observe({ frames, depth: this.#stack.length, globals, returned, objects, printed: fstatSync(1).size });
    this.#steps++;
    if (this.#steps > MAX_STEPS) process.exit(0);
  }
};
