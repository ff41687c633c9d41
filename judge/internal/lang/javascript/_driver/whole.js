// @ts-check
// Starts a program that has its own main, as Node itself would. The arguments are the program's.
"use strict";

const fs = require("node:fs");

const BOX = "/box/";
const REPLY_FD = 4;
const NEWLINE = 10;

let unread = Buffer.alloc(0);

/** Returns what has arrived, so that it serves an interactive program too. It is empty at the end. */
function readChunk() {
  const chunk = Buffer.allocUnsafe(1 << 16);
  for (;;) {
    try {
      return chunk.subarray(0, fs.readSync(0, chunk));
    } catch (error) {
      // Merely looking at process.stdin makes a pipe non-blocking.
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 0.1);
    }
  }
}

function readline() {
  const parts = [];
  let end;
  while ((end = unread.indexOf(NEWLINE)) < 0) {
    parts.push(unread);
    unread = readChunk();
    if (unread.length === 0) return Buffer.concat(parts).toString() || null;
  }
  const line = parts.length > 0 ? Buffer.concat([...parts, unread.subarray(0, end)]).toString() : unread.toString("utf8", 0, end);
  unread = unread.subarray(end + 1);
  return line.endsWith("\r") ? line.slice(0, -1) : line;
}

/** @param {unknown[]} values */
function print(...values) {
  process.stdout.write(`${values.map(String).join(" ")}\n`);
}

process.on("uncaughtExceptionMonitor", (error) => {
  if (process.listenerCount("uncaughtException") > 0) return;
  const { describeException, isOutOfMemory } = require("./errors.js");
  fs.writeSync(REPLY_FD, isOutOfMemory(error) ? "M" : `E${describeException(error, BOX).replace(/(?:file:\/\/)?\/box\//g, "")}`);
  process.exit(1);
});

Object.assign(globalThis, { readline, print });
process.argv[1] = BOX + fs.readFileSync(`${BOX}duipai.entry`, "utf8");
require("node:module").runMain();
