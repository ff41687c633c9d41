const numbers = readline().split(" ").map(parseInt); // finding: format | `map(Number)` | 进制
console.log(numbers.reduce((a, b) => a + b));
