class ListNode(object):
    def __init__(self, x):
        self.val = x
        self.next = None

    def link(self, other):
        following, self.next = self.next, other
        return following


class Solution(object):
    def reverseList(self, head):
        result = None
        while head:
            result, head = head, head.link(result)
        return result
