// input: [10,9]
function total(numbers) {
  const [least] = numbers.slice().sort(); // watched: known_mistake | orders numbers as text | 当作字符串排序
  return least + Math.max(...numbers);
}
