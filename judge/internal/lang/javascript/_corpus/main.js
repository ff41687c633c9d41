const total = require("./mine.js");
console.log(total(readline().split(" ").map(Number)));
