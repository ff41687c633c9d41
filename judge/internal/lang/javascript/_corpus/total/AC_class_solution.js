class Solution {
    total(numbers) { return numbers.reduce(this.add, 0); }
    add(a, b) { return a + b; }
}
