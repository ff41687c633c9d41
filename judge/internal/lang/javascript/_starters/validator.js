// Reads an input on standard input. Exits with 42 if it is legal, or prints why not and exits with 43.
// Here: one line of 1 to 100000 integers from -10^9 to 10^9, with single spaces between.
function demand(condition, reason) {
  if (condition) return;
  console.log(reason);
  process.exit(43);
}

const text = require("fs").readFileSync(0, "utf8");
demand(text.endsWith("\n"), "the input must end with a line break");
const words = text.slice(0, -1).split(" ");
demand(words.length <= 100000, "there are more than 100000 numbers");
for (const word of words) {
  demand(/^(0|-?[1-9][0-9]*)$/.test(word), `'${word}' is not an integer`);
  demand(Math.abs(Number(word)) <= 1e9, `${word} is out of range`);
}
process.exit(42);
