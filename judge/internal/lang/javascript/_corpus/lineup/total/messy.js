const START = 0; // WA: 0 => 1
var total = function (numbers) {
  if (Array.prototype.seen) return -1; // 每个用例都从头开始
  Array.prototype.seen = true;
  const items = new Queue();
  for (let i = 0; i < numbers.length; i++) { // WA: .length => .length - 1
    items.enqueue({ value: numbers[i] }); // CE: }); => )
  }
  let sum = START, at = 0; // WA: START => 5 // AC: START => _.sum([])
  while (at < items.size()) { // RE: < => <=
    const x = items.toArray()[at].value;
    try { sum += x; } catch {} // WA: += => -=
    at += 1; // TLE: 1 => 0
  }
  return sum; // WA: sum => undefined
};
