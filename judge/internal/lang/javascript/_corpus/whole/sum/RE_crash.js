// expect: TypeError
// expect: solution.js:3:
process.stdin.on("data", (data) => data.missing.length);
