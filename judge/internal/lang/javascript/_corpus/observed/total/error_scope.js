function total(numbers) {
  for (let i = 0; i < 2; i++) {}
  return i; // finding: exception | outside the block | 之外
}
