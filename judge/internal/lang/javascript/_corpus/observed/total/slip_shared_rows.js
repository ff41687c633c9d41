function total(numbers) {
  const cells = new Array(numbers.length).fill([]) // finding: known_mistake | all one list | 同一个列表
  numbers.forEach((n, i) => cells[i].push(n))
  return _.sum(cells.flat())
}
