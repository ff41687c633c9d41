# Mistake: On a tie, advances both lists but keeps one node.
# 错误：两个值相等时，两个链表都前进了，却只保留了一个节点。
class Solution:
    def mergeTwoLists(self, list1: Optional[ListNode], list2: Optional[ListNode]) -> Optional[ListNode]:
        if list1 is None or list2 is None:
            return list1 or list2
        if list2.val < list1.val:
            list1, list2 = list2, list1
        list1.next = self.mergeTwoLists(list1.next, list2.next if list1.val == list2.val else list2)
        return list1
