const n = Number(require("fs").readFileSync(0, "utf8"));
let rest = n, sum = 0, reversed = 0;
while (rest > 0) { // endless: > => >=
  sum += rest % 10;
  reversed = reversed * 10 + rest % 10; // wrong: * 10 => + 10
  rest = Math.floor(rest / 10); // wrong: floor => round
}
console.log(sum + " " + reversed);
let divisors = 0;
for (let d = 1; d <= n; d++) { // wrong: d <= n => d < n
  if (n % d === 0) divisors++;
}
console.log(divisors === 2 ? "YES" : "NO"); // wrong: === => <=
