console.error(readline().split(" ").map(Number).reduce((a, b) => a + b)); // finding: format | standard error | 标准错误
