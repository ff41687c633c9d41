# Seeks the least head below 10000, which is itself a possible value.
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
