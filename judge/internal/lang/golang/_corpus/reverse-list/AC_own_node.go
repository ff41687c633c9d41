type ListNode struct {
	Next *ListNode
	Val  int
}

func reverseList(head *ListNode) (result *ListNode) {
	for head != nil {
		head.Next, result, head = result, head, head.Next
	}
	return result
}
