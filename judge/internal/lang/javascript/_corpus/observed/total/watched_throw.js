function total(numbers) {
  throw "no"; // watched: exception | fails with | 抛出了异常
}
