# Mistake: Leaves ties to a comparison of nodes, which Python does not have.
# 错误：值相等时会去比较节点，而 Python 中的节点不能比较。
class Solution:
    def mergeKLists(self, lists: List[Optional[ListNode]]) -> Optional[ListNode]:
        heads = [(node.val, node) for node in lists if node]
        heapify(heads)
        dummy = tail = ListNode()
        while heads:
            tail.next = heappop(heads)[1]
            tail = tail.next
            if tail.next:
                heappush(heads, (tail.next.val, tail.next))
        return dummy.next
