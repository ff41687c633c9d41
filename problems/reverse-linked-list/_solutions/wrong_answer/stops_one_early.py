# Stops at the last node without linking it.
class Solution:
    def reverseList(self, head: Optional[ListNode]) -> Optional[ListNode]:
        previous = None
        while head and head.next:
            rest = head.next
            head.next = previous
            previous, head = head, rest
        return previous
