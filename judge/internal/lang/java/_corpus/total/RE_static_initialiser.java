// expect: NumberFormatException
// expect: (Solution.java:4)
class Solution {
    static int start = Integer.parseInt("zero");
    public int total(int[] numbers) { return start; }
}
