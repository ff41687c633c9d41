# Move nodes one by one to the front of the reversed part.
class Solution:
    def reverseList(self, head: Optional[ListNode]) -> Optional[ListNode]:
        previous = None
        while head:
            rest = head.next
            head.next = previous
            previous, head = head, rest
        return previous
