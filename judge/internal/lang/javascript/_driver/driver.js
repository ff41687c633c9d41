// @ts-check
// Compiles a solution once, then runs each case in a new context. Argument: the memory limit in bytes.
"use strict";

const fs = require("node:fs");
const { describeException, describeSyntaxError, explain, isOutOfMemory } = require("./errors.js");
const { Realm, Solution } = require("./realm.js");
const { Full, Unusable, Writer } = require("./writer.js");

/**
 * A function of the signature. A class has several, of which its constructor is the first.
 * @typedef {object} Call
 * @property {string} name
 * @property {string[]} params Types are spelled as in "int[][]".
 * @property {string} answer
 * @property {number} mutated The index of the argument that is judged, or -1.
 * @property {boolean} bigLongs
 */

const [INPUT, REPLY, NEXT_CASE, NOTICES] = [3, 4, 5, 6];
const { readSync, writeSync, fstatSync } = fs;

/** The solution lacks a name of the signature. */
class Missing extends Error {}

/**
 * @param {import("./realm.js").Declared} declared
 * @param {string} name
 * @returns {[method: Function, receiver: unknown]}
 */
function findFunction({ named, Solution, exported }, name) {
  if (typeof named === "function") return [named, undefined];
  for (const holder of [Solution, exported, exported?.Solution]) {
    if (typeof holder?.[name] === "function") return [holder[name], holder];
    if (typeof holder === "function" && holder.name === name) return [holder, undefined];
    const instance = typeof holder === "function" && holder.prototype ? new holder() : undefined;
    if (typeof instance?.[name] === "function") return [instance[name], instance];
  }
  throw new Missing(explain("no-function", name));
}

/**
 * @param {Realm} realm
 * @param {Call[]} calls
 * @param {Buffer} input
 * @param {Writer} writer
 */
function drive(realm, calls, input, writer) {
  const declared = realm.evaluate();
  const reader = realm.reader(input, declared);
  /** @type {(call: Call) => unknown[]} */
  const readArgs = (call) => call.params.map((type) => reader.read(type, call.bigLongs));
  /** @type {(call: Call, method: Function, receiver: unknown) => void} */
  const invoke = (call, method, receiver) => {
    const args = readArgs(call);
    const result = Reflect.apply(method, receiver, args);
    writer.write(call.answer, call.mutated < 0 ? result : args[call.mutated]);
  };

  const [first] = calls;
  if (calls.length === 1) return invoke(first, ...findFunction(declared, first.name));
  const constructor = declared.named ?? declared.exported?.[first.name] ?? declared.exported;
  if (typeof constructor !== "function") throw new Missing(explain("no-class", first.name));
  const instance = Reflect.construct(constructor, readArgs(first));
  for (let left = reader.int(); left > 0; left--) {
    const call = calls[1 + reader.int()];
    const method = instance[call.name];
    if (typeof method !== "function") throw new Missing(explain("no-method", call.name, first.name));
    invoke(call, method, instance);
  }
}

/**
 * @param {Realm} realm
 * @param {Call[]} calls
 * @returns {Buffer} The reply.
 */
function answer(realm, calls) {
  const input = Buffer.allocUnsafe(fstatSync(INPUT).size);
  readSync(INPUT, input, 0, input.length, 0);
  const writer = new Writer();
  try {
    drive(realm, calls, input, writer);
  } catch (error) {
    if (error instanceof Unusable) return Buffer.from(`U${error.message}`);
    if (error instanceof Missing) return Buffer.from(`E${error.message}`);
    if (!(error instanceof Full)) return Buffer.from(isOutOfMemory(error) ? "M" : `E${describeException(error)}`);
  }
  return writer.reply();
}

function main() {
  const heavyBytes = Number(process.argv[2]) / 2;
  /** @type {Call[]} */
  const calls = JSON.parse(fs.readFileSync("/box/signature.json", "utf8"));
  let solution;
  try {
    solution = new Solution(fs.readFileSync("/box/solution.js", "utf8"), calls[0].name);
  } catch (error) {
    writeSync(REPLY, `S${describeSyntaxError(error)}`);
    return;
  }
  // The event loop never gets a turn, so no timer or promise of one case can run during another.
  const signal = Buffer.alloc(1);
  writeSync(NOTICES, signal);
  while (readSync(NEXT_CASE, signal, 0, 1, null) > 0) {
    const realm = new Realm(solution);
    writeSync(REPLY, answer(realm, calls));
    signal[0] = realm.leftTraces || process.memoryUsage.rss() > heavyBytes ? 1 : 0;
    writeSync(NOTICES, signal);
  }
}

if (require.main === module) main();

module.exports = { answer };
