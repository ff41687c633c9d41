let [low, high, guess] = [1, 100, 50];
console.log(guess);
const replies = require("readline").createInterface({ input: process.stdin });
replies.on("line", (reply) => {
  if (reply === "correct") return replies.close();
  [low, high] = reply === "higher" ? [guess + 1, high] : [low, guess - 1];
  console.log((guess = (low + high) >> 1));
});
