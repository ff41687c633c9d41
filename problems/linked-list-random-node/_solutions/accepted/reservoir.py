# The i-th node replaces the choice with probability 1/i; brings its own ListNode.
import random


class ListNode(object):
    def __init__(self, val=0, next=None):
        self.val = val
        self.next = next


class Solution(object):
    def __init__(self, head):
        self.head = head

    def getRandom(self):
        node, count, choice = self.head, 0, None
        while node:
            count += 1
            if random.randint(1, count) == 1:
                choice = node.val
            node = node.next
        return choice
