// Package levelorder is the reference solution of binary-tree-level-order-traversal.
package levelorder

import "github.com/duipai-oj/duipai/judge/value"

// LevelOrder returns the values at each depth, from left to right.
func LevelOrder(root *value.TreeNode) (levels [][]int) {
	var visit func(node *value.TreeNode, depth int)
	visit = func(node *value.TreeNode, depth int) {
		if node == nil {
			return
		}
		if depth == len(levels) {
			levels = append(levels, nil)
		}
		levels[depth] = append(levels[depth], node.Val)
		visit(node.Left, depth+1)
		visit(node.Right, depth+1)
	}
	visit(root, 0)
	return levels
}
