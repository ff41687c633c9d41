# Mistake: Works out the next carry from the two digits alone, without the last carry.
# 错误：计算下一个进位时只看了两个数位，漏掉了上一个进位。
class Solution:
    def addTwoNumbers(self, l1: Optional[ListNode], l2: Optional[ListNode]) -> Optional[ListNode]:
        dummy = tail = ListNode()
        carry = 0
        while l1 or l2 or carry:
            digits = (l1.val if l1 else 0) + (l2.val if l2 else 0)
            tail.next = ListNode((digits + carry) % 10)
            carry = digits // 10
            tail, l1, l2 = tail.next, l1 and l1.next, l2 and l2.next
        return dummy.next
