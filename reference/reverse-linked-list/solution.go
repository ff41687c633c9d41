// Package reverselist is the reference solution of reverse-linked-list.
package reverselist

import "github.com/duipai-oj/duipai/judge/value"

// ReverseList turns every link round, and returns the new head.
func ReverseList(head *value.ListNode) *value.ListNode {
	var reversed *value.ListNode
	for head != nil {
		rest := head.Next
		head.Next = reversed
		reversed, head = head, rest
	}
	return reversed
}
