# Copy the values to a list, and draw from that.
class Solution:
    def __init__(self, head: Optional[ListNode]) -> None:
        self.values = []
        while head:
            self.values.append(head.val)
            head = head.next

    def getRandom(self) -> int:
        return random.choice(self.values)
