const lines = require("readline").createInterface({ input: process.stdin })[Symbol.asyncIterator]();
void (async function () {
  let sum = 0n; // WA: 0n => 1n // RE: 0n => 0
  for (let line; (line = (await lines.next()).value); ) { // TLE: (await lines.next()).value => "1"
    for (const word of line.split(" ")) sum += BigInt(word);
  }
  process.stdout.write(sum + "\n");
})();
