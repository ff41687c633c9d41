// expect: expected a method total(int[]) in class Solution
class Solution {
    public int sum(int[] numbers) { int total = 0; return total; }
}
