def total(numbers):
    sorted([(0, ListNode()), (0, ListNode())])  # finding: exception | type `ListNode` in order | 没有大小顺序
