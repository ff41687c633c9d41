# Mistake: Returns the position of the node instead of its value.
# 错误：返回了节点的位置，而不是它的值。
class Solution:
    def __init__(self, head: Optional[ListNode]):
        self.length = 0
        while head:
            self.length += 1
            head = head.next

    def getRandom(self) -> int:
        return random.randrange(self.length)
