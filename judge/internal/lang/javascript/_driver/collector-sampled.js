// @ts-check
// Keeps the line of each call in shared memory. A second thread samples that, even during a long builtin call.
"use strict";

const { Worker, isMainThread, workerData } = require("node:worker_threads");
const { Collector, observe } = require("./collector.js");

const PERIOD_MS = 4;
const START_MS = 5000;
const MAX_FRAMES = 16;
// The lines of the innermost calls go round a ring, and these two cells follow it.
const RING = 1024;
const [DEPTH, STARTED] = [RING, RING + 1];

/** @type {Int32Array} */
const shared = isMainThread ? new Int32Array(new SharedArrayBuffer(4 * (RING + 2))) : workerData;

function sample() {
  Atomics.store(shared, STARTED, 1);
  Atomics.notify(shared, STARTED);
  for (;;) {
    const before = process.cpuUsage();
    Atomics.wait(shared, STARTED, 1, PERIOD_MS);
    const { user, system } = process.cpuUsage(before);
    const depth = Atomics.load(shared, DEPTH);
    // A solution that sleeps, or waits for a processor, is not sampled.
    if (depth === 0 || user + system < (1000 * PERIOD_MS) / 4) continue;
    const lines = Array.from({ length: Math.min(depth, MAX_FRAMES) }, (_, out) => shared[(depth - out) % RING]);
    observe({ lines: lines.filter((line) => line > 0) });
  }
}

if (isMainThread) {
  new Worker(__filename, { workerData: shared, execArgv: [] }).unref();
  Atomics.wait(shared, STARTED, 0, START_MS);
} else {
  sample();
}

module.exports = class extends Collector {
  constructor() {
    super();
    shared[DEPTH] = 0;
  }

  enter() {
    const depth = shared[DEPTH] + 1;
    shared[depth % RING] = 0;
    shared[DEPTH] = depth;
    return depth;
  }

  /**
   * @param {number} depth
   * @param {number} _probe
   * @param {number} line
   */
  at(depth, _probe, line) {
    shared[depth % RING] = line;
    shared[DEPTH] = depth;
  }

  /**
   * @param {number} depth
   * @param {unknown} [value]
   */
  leave(depth, value) {
    shared[DEPTH] = depth - 1;
    return value;
  }
};
