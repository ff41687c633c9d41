package mergeklists

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/value"
)

// BruteForce sorts all the values.
func BruteForce(lists []*value.ListNode) *value.ListNode {
	var all []int
	for _, list := range lists {
		all = append(all, list.Values()...)
	}
	slices.Sort(all)
	return value.NewList(all)
}
