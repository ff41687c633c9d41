# Mistake: Seeks the least head below 10000, which is itself a possible value.
# 错误：只寻找小于 10000 的最小表头，但 10000 本身也是可能的值。
class Solution:
    def mergeKLists(self, lists: List[Optional[ListNode]]) -> Optional[ListNode]:
        dummy = tail = ListNode()
        while True:
            least, chosen = 10000, None
            for i, node in enumerate(lists):
                if node and node.val < least:
                    least, chosen = node.val, i
            if chosen is None:
                return dummy.next
            tail.next = ListNode(least)
            tail, lists[chosen] = tail.next, lists[chosen].next
