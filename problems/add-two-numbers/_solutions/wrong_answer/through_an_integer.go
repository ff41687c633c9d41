// Mistake: Turns the lists into 64-bit integers, which hold only 19 digits.
// 错误：把链表转成 64 位整数，而它只能容纳 19 位数字。
func addTwoNumbers(l1 *ListNode, l2 *ListNode) *ListNode {
	sum := number(l1) + number(l2)
	head := &ListNode{Val: int(sum % 10)}
	for tail := head; sum >= 10; tail = tail.Next {
		sum /= 10
		tail.Next = &ListNode{Val: int(sum % 10)}
	}
	return head
}

func number(digits *ListNode) uint64 {
	if digits == nil {
		return 0
	}
	return uint64(digits.Val) + 10*number(digits.Next)
}
