// expect: solution.js:2
console.log(1 + );
