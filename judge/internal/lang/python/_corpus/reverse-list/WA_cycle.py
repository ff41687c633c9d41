# expect: cycle
def reverseList(head):
    head.next = head
    return head
