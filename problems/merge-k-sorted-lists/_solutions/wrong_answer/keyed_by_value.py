# Mistake: Files the nodes by value, so that equal ones replace each other.
# 错误：按值存放节点，于是值相等的节点互相覆盖。
class Solution:
    def mergeKLists(self, lists: List[Optional[ListNode]]) -> Optional[ListNode]:
        by_value = {}
        for node in lists:
            while node:
                by_value[node.val] = node
                node = node.next
        head = None
        for val in sorted(by_value, reverse=True):
            head = ListNode(val, head)
        return head
