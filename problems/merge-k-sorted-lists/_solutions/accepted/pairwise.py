# Merge each half of the lists, and then the two results.
class Solution:
    def mergeKLists(self, lists: List[Optional[ListNode]]) -> Optional[ListNode]:
        def merge_two(a: Optional[ListNode], b: Optional[ListNode]) -> Optional[ListNode]:
            dummy = tail = ListNode()
            while a and b:
                if b.val < a.val:
                    a, b = b, a
                tail.next = a
                tail, a = a, a.next
            tail.next = a or b
            return dummy.next

        def merge_range(start: int, end: int) -> Optional[ListNode]:
            if end - start == 1:
                return lists[start]
            mid = (start + end) // 2
            return merge_two(merge_range(start, mid), merge_range(mid, end))

        return merge_range(0, len(lists)) if lists else None
