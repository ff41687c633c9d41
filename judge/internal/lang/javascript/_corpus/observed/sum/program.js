#!/usr/bin/env node
const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin });
const lines = [];
rl.on("line", (line) => lines.push(line)).on("close", async () => {
  const numbers = await lines[0].split(" ").map(Number); // step 1: @globals = lines; lines = ["1 -2 40"]; @depth = 1
  let total = 0;
  for (let i = 0; i < numbers.length; i++) { // steps: 4
    total += numbers[i]; // step 3: total = -1; i = 2; @depth = 1
  }
  process.stdout.write(`${total}`);
  process.exit(0); // covered // step 1: @printed = 2
  console.log("never"); // not covered
});
