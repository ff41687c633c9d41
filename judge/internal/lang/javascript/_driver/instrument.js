// @ts-check
// Rewrites a solution for an instrument.
// Arguments: the instrument, the folder to write, the solution's file, and the files to copy as they are.
"use strict";

const fs = require("node:fs");
const path = require("node:path");
const { WatchingRewriter } = require("./rewrite-watched.js");
const { Rewriter } = require("./rewrite.js");
const { parse } = require("./syntax.js");

const [instrument, out, solution, ...files] = process.argv.slice(2);

/** @param {string} source */
function rewrite(source) {
  const readsVariables = instrument === "traced" || instrument === "watched";
  const rewriter = new (instrument === "watched" ? WatchingRewriter : Rewriter)(source, readsVariables);
  try {
    const text = rewriter.rewrite(parse(source));
    parse(text);
    const { probes, globals } = rewriter;
    return { text, probes, globals, sites: "sites" in rewriter ? rewriter.sites : [] };
  } catch (error) {
    if (!(error instanceof SyntaxError || error instanceof RangeError)) throw error;
    // The driver will report a mistake of the solution's own. Otherwise it runs, and nothing is observed.
    return { text: source, probes: [], globals: [], sites: [] };
  }
}

fs.mkdirSync(out, { recursive: true });
for (const name of files) fs.writeFileSync(path.join(out, name), fs.readFileSync(name));
const { text, ...places } = rewrite(fs.readFileSync(solution, "utf8"));
fs.writeFileSync(path.join(out, solution), text);
fs.writeFileSync(path.join(out, "duipai.places"), JSON.stringify(places));
