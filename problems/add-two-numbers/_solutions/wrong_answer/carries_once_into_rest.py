# Mistake: Adds the carry to the rest of the longer list, and does not pass it on.
# 错误：把进位加到较长链表的剩余部分后，没有继续向后进位。
class Solution:
    def addTwoNumbers(self, l1: Optional[ListNode], l2: Optional[ListNode]) -> Optional[ListNode]:
        dummy = tail = ListNode()
        carry = 0
        while l1 and l2:
            carry, digit = divmod(l1.val + l2.val + carry, 10)
            tail.next = ListNode(digit)
            tail, l1, l2 = tail.next, l1.next, l2.next
        tail.next = l1 or l2
        if carry:
            tail.next = tail.next or ListNode(0)
            tail.next.val += 1
        return dummy.next
