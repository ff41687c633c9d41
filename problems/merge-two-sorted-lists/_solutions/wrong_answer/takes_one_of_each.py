# Mistake: Orders the two heads and takes both, though the next of one list may be smaller.
# 错误：把两个表头排好序后一起取走，但某个链表的下一个节点可能更小。
class Solution:
    def mergeTwoLists(self, list1: Optional[ListNode], list2: Optional[ListNode]) -> Optional[ListNode]:
        if list1 is None or list2 is None:
            return list1 or list2
        if list2.val < list1.val:
            list1, list2 = list2, list1
        list2.next = self.mergeTwoLists(list1.next, list2.next)
        list1.next = list2
        return list1
