// Package maxpathsum is the reference solution of binary-tree-maximum-path-sum.
package maxpathsum

import (
	"math"

	"github.com/duipai-oj/duipai/judge/value"
)

// MaxPathSum returns the greatest sum of a path of at least one node.
func MaxPathSum(root *value.TreeNode) int {
	best, _ := sums(root)
	return best
}

// sums returns the best path within a subtree, and the best that goes down from its root or is empty.
func sums(node *value.TreeNode) (best, downward int) {
	if node == nil {
		return math.MinInt, 0
	}
	bestLeft, left := sums(node.Left)
	bestRight, right := sums(node.Right)
	return max(bestLeft, bestRight, left+node.Val+right), max(0, node.Val+max(left, right))
}
