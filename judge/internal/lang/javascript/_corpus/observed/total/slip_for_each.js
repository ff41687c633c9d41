function total(numbers) {
  numbers.forEach((x) => {
    return x; // finding: exception | only the callback | 回调
  });
}
