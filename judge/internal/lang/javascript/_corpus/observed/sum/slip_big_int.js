console.log(readline().split(" ").map(BigInt).reduce((a, b) => a + b)); // finding: format | with an `n` | 带上
