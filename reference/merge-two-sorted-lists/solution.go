// Package mergetwolists is the reference solution of merge-two-sorted-lists.
package mergetwolists

import (
	"cmp"

	"github.com/duipai-oj/duipai/judge/value"
)

// MergeTwoLists links the nodes of two sorted lists into one.
func MergeTwoLists(list1, list2 *value.ListNode) *value.ListNode {
	var before value.ListNode
	tail := &before
	for list1 != nil && list2 != nil {
		if list2.Val < list1.Val {
			list1, list2 = list2, list1
		}
		tail.Next = list1
		tail, list1 = list1, list1.Next
	}
	tail.Next = cmp.Or(list1, list2)
	return before.Next
}
