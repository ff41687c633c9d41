func (n *ListNode) first() int { return n.Val }

func reverseList(head *ListNode) (result *ListNode) {
	for ; head != nil; head = head.Next {
		result = &ListNode{head.first(), result}
	}
	return result
}
