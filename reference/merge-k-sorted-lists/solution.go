// Package mergeklists is the reference solution of merge-k-sorted-lists.
package mergeklists

import (
	"github.com/duipai-oj/duipai/judge/value"
	mergetwolists "github.com/duipai-oj/duipai/reference/merge-two-sorted-lists"
)

// MergeKLists links the nodes of sorted lists into one.
func MergeKLists(lists []*value.ListNode) *value.ListNode {
	switch len(lists) {
	case 0:
		return nil
	case 1:
		return lists[0]
	}
	half := len(lists) / 2
	return mergetwolists.MergeTwoLists(MergeKLists(lists[:half]), MergeKLists(lists[half:]))
}
