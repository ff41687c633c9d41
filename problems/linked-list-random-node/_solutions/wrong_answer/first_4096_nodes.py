# Mistake: Copies no more than 4096 nodes.
# 错误：最多只复制了 4096 个节点。
class Solution:
    def __init__(self, head: Optional[ListNode]):
        self.values = []
        while head and len(self.values) < 4096:
            self.values.append(head.val)
            head = head.next

    def getRandom(self) -> int:
        return random.choice(self.values)
