// Talks with a solution on standard input and output. The arguments are the input file, the answer file
// and a folder for feedback. Exits with 42 to accept, or 43 to reject.
// Here: the input file holds a secret from 1 to 100, to be found in 7 guesses.
const fs = require("fs");

const [inputFile, answerFile, feedback] = process.argv.slice(2);

function reject(reason) {
  fs.writeFileSync(`${feedback}/teammessage.txt`, reason);
  process.exit(43);
}

const secret = Number(fs.readFileSync(inputFile, "utf8"));
for (let turn = 0; turn < 7; turn++) {
  // readline() returns the solution's next line, or null at the end. console.log sends a reply at once.
  const line = readline() ?? "";
  if (!/^\s*-?\d+\s*$/.test(line)) reject("expected a guess");
  const guess = Number(line);
  console.log(secret > guess ? "higher" : secret < guess ? "lower" : "correct");
  if (guess === secret) process.exit(42);
}
reject("too many guesses");
