class Solution:
    def reverseList(self, head: Optional[ListNode]) -> Optional[ListNode]:
        result = None
        while head:
            result, head = ListNode(head.val, result), head.next
        return result
