// Reads a solution's output on standard input. The arguments are the input file, the answer file and a
// folder for feedback. Exits with 42 to accept, or 43 to reject. Here: the output must be the answer's one word.
const fs = require("fs");

const [inputFile, answerFile, feedback] = process.argv.slice(2);

function reject(reason) {
  fs.writeFileSync(`${feedback}/teammessage.txt`, reason);
  process.exit(43);
}

const answer = fs.readFileSync(answerFile, "utf8").trim();
const words = fs.readFileSync(0, "utf8").match(/\S+/g) ?? [];
if (words.length !== 1) reject("expected exactly one number");
if (words[0] !== answer) reject("the sum is wrong");
process.exit(42);
