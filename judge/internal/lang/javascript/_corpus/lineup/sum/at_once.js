const text = require("fs").readFileSync(0, "utf8"); // AC: 0 => "/dev/stdin" // AC: require("fs").readFileSync(0, "utf8") => readline()
if (require.main === module) print(text.trim().split(/\s+/).reduce((a, b) => a + +b, 0)); // WA: +b => b
