class Solution {
    public ListNode reverseList(ListNode head) {
        ListNode reversed = null;
        for (; head != null; head = head.next) reversed = new ListNode(head.val, reversed);
        return reversed;
    }
}
