// @ts-check
// Runs before a driver, and gives a rewritten solution the collector of the instrument that DUIPAI_INSTRUMENT names.
"use strict";

if (require("node:worker_threads").isMainThread) {
  const Collector = require(`./collector-${process.env.DUIPAI_INSTRUMENT}.js`);
  const newCollector = (/** @type {unknown} */ readGlobal) => new Collector(readGlobal);
  Object.defineProperty(globalThis, "__duipai", { value: newCollector });
}
