// expect: the list has a cycle
class Solution {
    public ListNode reverseList(ListNode head) { return head.next.next = head; }
}
