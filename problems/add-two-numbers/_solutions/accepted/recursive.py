# Make the units digit, then add what remains with the carry.
class Solution:
    def addTwoNumbers(self, l1: Optional[ListNode], l2: Optional[ListNode]) -> Optional[ListNode]:
        def add(a: Optional[ListNode], b: Optional[ListNode], carry: int) -> Optional[ListNode]:
            if a is None and b is None and carry == 0:
                return None
            total = (a.val if a else 0) + (b.val if b else 0) + carry
            rest = add(a.next if a else None, b.next if b else None, total // 10)
            return ListNode(total % 10, rest)

        return add(l1, l2, 0)
