// expect: solution.js:3
function total(numbers) {}
}
