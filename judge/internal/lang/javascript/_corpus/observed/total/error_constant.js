function total(numbers) {
  const sum = 0;
  for (let i = 0; i < 2; i++) sum += numbers[i]; // finding: exception | changes `sum`, which is declared with `const` | 修改了 `sum`
}
