package buildtree

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/value"
)

// BruteForce inserts the values in preorder into a search tree that is ordered by inorder.
func BruteForce(preorder, inorder []int) (root *value.TreeNode) {
	for _, val := range preorder {
		place, before := &root, inorder[:slices.Index(inorder, val)]
		for *place != nil {
			if slices.Contains(before, (*place).Val) {
				place = &(*place).Right
			} else {
				place = &(*place).Left
			}
		}
		*place = &value.TreeNode{Val: val}
	}
	return root
}
