# Mistake: Replaces the choice with probability 1/(i+1), because randint includes both ends.
# 错误：randint 包含两端，所以替换的概率成了 1/(i+1)。
class Solution:
    def __init__(self, head: Optional[ListNode]):
        self.head = head

    def getRandom(self) -> int:
        node, count, choice = self.head, 0, self.head.val
        while node:
            count += 1
            if random.randint(0, count) == 0:
                choice = node.val
            node = node.next
        return choice
