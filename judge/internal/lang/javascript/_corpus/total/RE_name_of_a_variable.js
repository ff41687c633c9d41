// expect: expected a function named total
var sum = (numbers) => { let total = 0; return total; };
