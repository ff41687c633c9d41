# Mistake: Reads the next node after overwriting the link to it.
# 错误：先覆盖了指向下一个节点的指针，之后才去读它。
class Solution:
    def reverseList(self, head: Optional[ListNode]) -> Optional[ListNode]:
        previous = None
        while head:
            head.next = previous
            previous = head
            head = head.next
        return previous
