// @ts-check
// Runs whichever source is chosen for each case, in a new context.
// Arguments: the memory limit in bytes, and "whole" for programs that have their own main.
"use strict";

const fs = require("node:fs");
const vm = require("node:vm");
const { answer } = require("./driver.js");
const { Realm, Solution } = require("./realm.js");

const [REPLY, NEXT_CASE, NOTICES] = [4, 5, 6];
/** Node loads its own parts and the libraries as they are first used, which is no source's doing. */
const FIRST_CASE_MS = 100;
const LIBRARY_MS = 15;

/**
 * @typedef {<T>(work: () => T) => T} Timed Does some work, and throws if that takes too long.
 * @typedef {(source: string, timed: Timed) => Promise<void>} Runner Runs one case, and replies.
 */

const timer = vm.createContext({ work() {} });
const callWork = new vm.Script("work()");
let leftTraces = false;

/** @param {string | Buffer} content It replaces whatever has been replied so far. */
function reply(content) {
  fs.ftruncateSync(REPLY);
  fs.writeSync(REPLY, Buffer.from(content));
}

/** @returns {Runner} */
function functionRunner() {
  const calls = JSON.parse(fs.readFileSync("/box/signature.json", "utf8"));
  const bundles = new Map();
  return async (source, timed) => {
    let solution;
    try {
      solution = new Solution(source, calls[0].name);
    } catch {
      return reply("S");
    }
    solution.bundles = bundles;
    const realm = new Realm(solution);
    try {
      reply(timed(() => answer(realm, calls)));
    } finally {
      leftTraces = realm.leftTraces;
    }
  };
}

/**
 * A timeout counts the time spent waiting for a processor too, so a case that was cut short is run again.
 * @param {Runner} run
 * @param {string} source
 * @param {number} limit Milliseconds of CPU time.
 */
async function runWithin(run, source, limit) {
  for (let timeout = Math.ceil(1.2 * limit); ; timeout *= 2) {
    const before = process.cpuUsage();
    try {
      return await run(source, (work) => {
        timer.work = work;
        return callWork.runInContext(timer, { timeout });
      });
    } catch (error) {
      if (/** @type {any} */ (error)?.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") return reply("E");
    }
    const { user, system } = process.cpuUsage(before);
    if ((user + system) / 1000 >= limit) return reply("T");
  }
}

async function main() {
  const heavyBytes = Number(process.argv[2]) / 2;
  const run = process.argv[3] === "whole" ? require("./hosted.js").wholeRunner(reply) : functionRunner();
  const signal = Buffer.alloc(1);
  fs.writeSync(NOTICES, signal);
  for (let warmUp = FIRST_CASE_MS; fs.readSync(NEXT_CASE, signal, 0, 1, null) > 0; warmUp = 0) {
    const choice = fs.readFileSync("/box/duipai.choice");
    const source = fs.readFileSync(`/box/${choice.readUInt32LE(0)}`, "utf8");
    const libraries = /\b_\.|lodash/.test(source) ? LIBRARY_MS : 0;
    await runWithin(run, source, choice.readUInt32LE(4) / 1000 + warmUp + libraries);
    signal[0] = leftTraces || process.memoryUsage.rss() > heavyBytes ? 1 : 0;
    fs.writeSync(NOTICES, signal);
  }
}

main();
