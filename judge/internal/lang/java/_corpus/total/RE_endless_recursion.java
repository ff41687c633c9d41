// expect: StackOverflowError
class Solution {
    public int total(int[] numbers) { return 1 + total(numbers); }
}
