func total(numbers []int) int {
	node := &ListNode{Next: &ListNode{Next: &ListNode{}}}
	for node.Next.Next.Val == 0 { // watched: exception | `node.Next.Next`, which is `nil` | 此时它是
		node = node.Next
	}
	return 0
}
