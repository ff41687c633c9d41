// expect: TypeError: Cannot read properties of undefined
// expect: at total (solution.js:6:24)
// expect: { numbers: [ 1, 2 ], seen: Map(1) { 1 => 2n } }
function total(numbers) {
    console.log({ numbers, seen: new Map([[1, 2n]]) });
    return numbers[-1].length;
}
