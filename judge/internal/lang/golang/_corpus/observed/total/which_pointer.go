func total(numbers []int) int {
	node := &ListNode{}
	return node.Next.Next.Val // watched: exception | `node.Next`, which is `nil` | 此时它是
}
