// expect: solution.js:4
// expect: SyntaxError
var total = function(numbers) {
    return numbers.length +* 2;
};
