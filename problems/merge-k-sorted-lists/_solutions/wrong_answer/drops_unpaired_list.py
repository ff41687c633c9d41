# Mistake: Merges in rounds, and loses the last list when their number is odd.
# 错误：按轮次两两合并，链表个数为奇数时丢掉了最后一个。
class Solution:
    def mergeKLists(self, lists: List[Optional[ListNode]]) -> Optional[ListNode]:
        def merge(a: Optional[ListNode], b: Optional[ListNode]) -> Optional[ListNode]:
            if a is None or b is None:
                return a or b
            if b.val < a.val:
                a, b = b, a
            a.next = merge(a.next, b)
            return a

        while len(lists) > 1:
            lists = [merge(lists[i], lists[i + 1]) for i in range(0, len(lists) - 1, 2)]
        return lists[0] if lists else None
