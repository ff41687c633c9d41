var total = function (numbers) {
  console.log(numbers.reduce((a, b) => { return a + b; }, 0)); // finding: format | must `return` it | 打印
};
