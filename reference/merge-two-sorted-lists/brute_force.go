package mergetwolists

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/value"
)

// BruteForce sorts all the values.
func BruteForce(list1, list2 *value.ListNode) *value.ListNode {
	all := append(list1.Values(), list2.Values()...)
	slices.Sort(all)
	return value.NewList(all)
}
