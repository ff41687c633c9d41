// expect: named total
var sum = (numbers) => 0;
