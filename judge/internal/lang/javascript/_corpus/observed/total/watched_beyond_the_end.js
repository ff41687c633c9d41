var total = function (numbers) {
  const seen = {};
  let sum = 0;
  for (let i = 0; i <= numbers.length; i++) {
    seen[i] = seen[i] + 1 || 1;
    sum += (seen[-1] ?? 0) + numbers[i]; // watched: exception | reads `numbers[2]`, but `numbers` has 2 elements | `NaN`
  }
  return sum;
};
