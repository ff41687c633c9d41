// expect: got null
class Solution {
    public Integer total(int[] numbers) { return null; }
}
