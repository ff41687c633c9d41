class Tally {
  constructor(start) { this.sum = start; }
  add(amount) { sum += amount; } // finding: exception | did you mean `this.sum`? | `this.sum`
  currentSum() { return this.sum; }
}
