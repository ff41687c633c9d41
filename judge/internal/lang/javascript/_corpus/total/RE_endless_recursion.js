// expect: Maximum call stack size exceeded
const total = (numbers) => 1 + total(numbers);
