class Tally {
  constructor(start) { this.sum = start; }
  add(amount) { this.sum += amount; }
  currentSum() { this.sum; } // finding: exception | `currentSum` ended without returning | 没有返回值
}
