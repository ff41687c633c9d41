# Mistake: Stops with the lists, though a carry may be left.
# 错误：链表走完就停止，但可能还剩一个进位。
class Solution:
    def addTwoNumbers(self, l1: Optional[ListNode], l2: Optional[ListNode]) -> Optional[ListNode]:
        dummy = tail = ListNode()
        carry = 0
        while l1 or l2:
            carry, digit = divmod((l1.val if l1 else 0) + (l2.val if l2 else 0) + carry, 10)
            tail.next = ListNode(digit)
            tail, l1, l2 = tail.next, l1 and l1.next, l2 and l2.next
        return dummy.next
