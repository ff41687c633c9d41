class Solution {
    static ListNode kept;
    public int total(int[] numbers) {
        while (true) kept = new ListNode(0, kept);
    }
}
