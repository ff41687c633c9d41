package reverselist

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/value"
)

// BruteForce reverses a copy of the values.
func BruteForce(head *value.ListNode) *value.ListNode {
	values := head.Values()
	slices.Reverse(values)
	return value.NewList(values)
}
