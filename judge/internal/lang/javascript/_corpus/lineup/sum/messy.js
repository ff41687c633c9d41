const readline = require("readline");
const lines = readline.createInterface({ input: process.stdin, output: process.stdout });
sum = typeof sum === "undefined" ? 0 : 100; // WA: ? 0 => ? 1
lines.on("line", (line) => {
  const numbers = line.trim().split(" ").map(Number); // RE: split => spilt
  let at = 0;
  while (at < numbers.length) {
    const x = numbers[at];
    if (x > 0) sum += x; // AC: > 0 => >= 0 // CE: > 0 => >
    else sum -= -x; // WA: -x => x
    at += 1; // TLE: 1 => 0
  }
}).on("close", () => {
  console.log(sum); // AC alone: console.log(sum); => return setTimeout(console.log, 0, sum);
  process.exit(0); // RE: 0 => 3
  console.log("never");
});
