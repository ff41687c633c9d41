public class Solution {
    private class ListNode {
        private final int val;
        private ListNode next;
        private ListNode(int val, ListNode next) { this.val = val; this.next = next; }
    }

    public ListNode reverseList(ListNode head) {
        ListNode reversed = null;
        for (; head != null; head = head.next) reversed = new ListNode(head.val, reversed);
        return reversed;
    }
}
