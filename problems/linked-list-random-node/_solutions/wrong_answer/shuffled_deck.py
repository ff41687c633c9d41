# Mistake: Deals from a shuffled copy, which is uniform but not independent.
# 错误：从打乱后的副本中依次取值，虽然均匀，却不相互独立。
class Solution:
    def __init__(self, head: Optional[ListNode]):
        self.values, self.deck = [], []
        while head:
            self.values.append(head.val)
            head = head.next

    def getRandom(self) -> int:
        if not self.deck:
            self.deck = random.sample(self.values, len(self.values))
        return self.deck.pop()
