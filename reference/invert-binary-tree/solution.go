// Package inverttree is the reference solution of invert-binary-tree.
package inverttree

import "github.com/duipai-oj/duipai/judge/value"

// InvertTree swaps the children of every node.
func InvertTree(root *value.TreeNode) *value.TreeNode {
	if root != nil {
		root.Left, root.Right = InvertTree(root.Right), InvertTree(root.Left)
	}
	return root
}
