function total(numbers) {
  return numbers.length(); // finding: exception | calls `numbers.length`, which is not a function | 不是函数
}
