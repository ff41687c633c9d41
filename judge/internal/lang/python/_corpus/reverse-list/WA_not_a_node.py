# expect: got a list where a ListNode
def reverseList(head):
    return [1]
