// expect: got NaN
const total = (numbers) => numbers[0] + numbers[9];
