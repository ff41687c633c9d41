# Returns the position of the node instead of its value.
class Solution:
    def __init__(self, head: Optional[ListNode]):
        self.length = 0
        while head:
            self.length += 1
            head = head.next

    def getRandom(self) -> int:
        return random.randrange(self.length)
