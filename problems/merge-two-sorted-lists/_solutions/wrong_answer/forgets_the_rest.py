# Mistake: Does not attach what is left when one list runs out.
# 错误：一个链表走完后，没有接上另一个链表的剩余部分。
class Solution:
    def mergeTwoLists(self, list1: Optional[ListNode], list2: Optional[ListNode]) -> Optional[ListNode]:
        dummy = tail = ListNode()
        while list1 and list2:
            if list2.val < list1.val:
                list1, list2 = list2, list1
            tail.next = list1
            tail, list1 = list1, list1.next
        return dummy.next
