# Reads the next node after overwriting the link to it.
class Solution:
    def reverseList(self, head: Optional[ListNode]) -> Optional[ListNode]:
        previous = None
        while head:
            head.next = previous
            previous = head
            head = head.next
        return previous
