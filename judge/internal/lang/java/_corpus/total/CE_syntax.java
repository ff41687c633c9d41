// expect: Solution.java:4: error: ';' expected
class Solution {
    public int total(int[] numbers) {
        return 0
    }
}
