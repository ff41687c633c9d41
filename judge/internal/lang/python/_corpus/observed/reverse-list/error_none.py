def reverseList(head):
    while head.next.next.val:  # finding: exception | uses `head.next.next`, which is `None` | `None`
        head = head.next
