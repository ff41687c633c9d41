const total = (numbers, i = 0) => (i === numbers.length ? 0 : numbers[i] + total(numbers, i + 1));
