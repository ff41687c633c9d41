class Solution {
    public int total(int[] numbers) { while (true) System.out.println("again and again"); }
}
