import fs from "node:fs";
// expect: solution.js:3
console.log(1 + );
