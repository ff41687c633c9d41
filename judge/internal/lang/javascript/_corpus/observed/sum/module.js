import { readFileSync } from "node:fs";
export const numbers = readFileSync(0, "utf8").trim().split(" ").map(Number);
for (const n of numbers) {
  numbers.sum = (numbers.sum ?? 0) + n; // step 2: n = -2; numbers = [1,-2,40]; @function = (top level) // covered
}
console.log(numbers.sum);
