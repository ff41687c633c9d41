// Package addtwonumbers is the reference solution of add-two-numbers.
package addtwonumbers

import "github.com/duipai-oj/duipai/judge/value"

// AddTwoNumbers adds two numbers whose digits are listed from the units upward.
func AddTwoNumbers(l1, l2 *value.ListNode) *value.ListNode {
	var digits []int
	for carry := 0; l1 != nil || l2 != nil || carry > 0; carry /= 10 {
		if l1 != nil {
			carry, l1 = carry+l1.Val, l1.Next
		}
		if l2 != nil {
			carry, l2 = carry+l2.Val, l2.Next
		}
		digits = append(digits, carry%10)
	}
	return value.NewList(digits)
}
