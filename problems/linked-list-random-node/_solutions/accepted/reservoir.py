# The i-th node replaces the choice with probability 1/i.
import random


class Solution:
    def __init__(self, head: Optional[ListNode]) -> None:
        self.head = head

    def getRandom(self) -> int:
        node, count, choice = self.head, 0, None
        while node:
            count += 1
            if random.randint(1, count) == 1:
                choice = node.val
            node = node.next
        return choice
