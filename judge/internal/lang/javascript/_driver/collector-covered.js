// @ts-check
// Writes each statement's lines as it is first reached, so that it does not matter how the run ends.
"use strict";

const { Collector, observe, probes } = require("./collector.js");

module.exports = class extends Collector {
  #reached = new Uint8Array(probes.length);

  /**
   * @param {unknown} _frame
   * @param {number} probe
   */
  at(_frame, probe) {
    if (this.#reached[probe]) return;
    this.#reached[probe] = 1;
    observe({ lines: probes[probe].lines });
  }
};
