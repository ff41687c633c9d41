const numbers = require("fs").readFileSync(0, "utf8").trim().split(" ").map(Number);
console.log(numbers[0] + numbers[numbers.length - 1]);
