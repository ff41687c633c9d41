const total = (numbers) => numbers.reduce((a, b) => a + b, 0);

console.log(total([1, 2, 3]));
if (require.main === module) process.exit(1);
