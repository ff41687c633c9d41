// expect: cycle
func reverseList(head *ListNode) *ListNode {
	head.Next = head
	return head
}
