// @ts-check
// Checks the syntax of a program that has its own main, and copies it. Arguments: its main file, and the folder to write.
"use strict";

const fs = require("node:fs");
const path = require("node:path");
const vm = require("node:vm");
const { describeSyntaxError } = require("./errors.js");

const MODULE_SYNTAX = /import statement outside a module|token 'export'|'import\.meta' outside|await is only valid/;

const [main, out] = process.argv.slice(2);

/** @param {string} folder */
function copy(folder) {
  fs.mkdirSync(path.join(out, folder), { recursive: true });
  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
    const name = path.join(folder, entry.name);
    if (entry.isDirectory()) copy(name);
    else fs.writeFileSync(path.join(out, name), fs.readFileSync(name));
  }
}

/** @param {string} message */
function reject(message) {
  console.error(message);
  process.exit(1);
}

/** Only Node's own check says where a module's syntax error is. */
function checkAsModule() {
  fs.writeFileSync(path.join(out, "package.json"), '{"type": "module"}');
  const { status } = require("node:child_process").spawnSync(process.execPath, ["--check", path.join(out, main)], {
    stdio: ["inherit", "inherit", fs.openSync("/tmp/check", "w")],
  });
  if (status === 0) return;
  const stack = fs.readFileSync("/tmp/check", "utf8").replace(`${out}/`, "").replace(/\nNode\.js v.*/, "");
  reject(describeSyntaxError({ stack }));
}

copy(".");
fs.writeFileSync(path.join(out, "duipai.entry"), main);
try {
  vm.compileFunction(fs.readFileSync(main, "utf8").replace(/^#!/, "//").trimEnd(), [], { filename: main });
} catch (error) {
  if (MODULE_SYNTAX.test(/** @type {Error} */ (error).message)) checkAsModule();
  else reject(describeSyntaxError(error));
}
