class Solution {
    public int total(int[] numbers) { while (true) System.err.println("again and again"); }
}
