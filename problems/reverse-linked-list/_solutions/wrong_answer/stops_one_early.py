# Mistake: Stops at the last node without linking it.
# 错误：走到最后一个节点就停止，没有把它连上。
class Solution:
    def reverseList(self, head: Optional[ListNode]) -> Optional[ListNode]:
        previous = None
        while head and head.next:
            rest = head.next
            head.next = previous
            previous, head = head, rest
        return previous
