const words = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(" ");
if (require.main === module) console.log(words.reduce((sum, word) => sum + Number(word), 0));
