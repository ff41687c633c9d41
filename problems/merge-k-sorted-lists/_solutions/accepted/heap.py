# Keep the current head of every list in a min-heap.
class Solution:
    def mergeKLists(self, lists: List[Optional[ListNode]]) -> Optional[ListNode]:
        # The index breaks ties, as nodes cannot be compared.
        heads = [(node.val, i, node) for i, node in enumerate(lists) if node]
        heapify(heads)
        dummy = tail = ListNode()
        while heads:
            _, i, node = heappop(heads)
            tail.next = node
            tail = node
            if node.next:
                heappush(heads, (node.next.val, i, node.next))
        return dummy.next
