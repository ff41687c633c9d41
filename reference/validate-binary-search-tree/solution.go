// Package validatebst is the reference solution of validate-binary-search-tree.
package validatebst

import (
	"math"

	"github.com/duipai-oj/duipai/judge/value"
)

// IsValidBST reports whether every node is above all of its left subtree and below all of its right.
func IsValidBST(root *value.TreeNode) bool { return between(root, math.MinInt, math.MaxInt) }

func between(node *value.TreeNode, low, high int) bool {
	return node == nil || low < node.Val && node.Val < high && between(node.Left, low, node.Val) && between(node.Right, node.Val, high)
}
