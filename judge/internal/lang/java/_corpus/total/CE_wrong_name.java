// expect: named total
class Solution {
    public int sum(int[] numbers) { return 0; }
}
