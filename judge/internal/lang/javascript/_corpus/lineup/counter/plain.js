class Tally {
  constructor(start) { this.sum = start; } // WA: = start => = 0
  add(amount) { this.sum += amount; } // WA: += => = // RE: += amount => += start
  currentSum() { return this.sum; } // AC: .sum => .sum * 1
}
