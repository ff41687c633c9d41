# Mistake: Makes every distinct value equally likely, instead of every node.
# 错误：让每个不同的值等概率出现，而不是每个节点。
class Solution:
    def __init__(self, head: Optional[ListNode]):
        values = set()
        while head:
            values.add(head.val)
            head = head.next
        self.values = list(values)

    def getRandom(self) -> int:
        return random.choice(self.values)
