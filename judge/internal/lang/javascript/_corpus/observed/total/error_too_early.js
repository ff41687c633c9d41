function total(numbers) {
  sum = 1; // finding: uninitialised | `sum` before it has been given a value | 还没有被赋值
  let sum;
}
