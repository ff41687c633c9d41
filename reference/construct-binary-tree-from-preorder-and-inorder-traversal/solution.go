// Package buildtree is the reference solution of construct-binary-tree-from-preorder-and-inorder-traversal.
package buildtree

import "github.com/duipai-oj/duipai/judge/value"

// BuildTree returns the tree that has these traversals of distinct values, or nil if there is none.
func BuildTree(preorder, inorder []int) *value.TreeNode {
	position := make(map[int]int, len(inorder))
	for i, val := range inorder {
		position[val] = i
	}
	consistent := len(preorder) == len(inorder)
	var build func(start, end int) *value.TreeNode
	build = func(start, end int) *value.TreeNode {
		if start == end || !consistent {
			return nil
		}
		root, found := position[preorder[0]]
		if !found || root < start || root >= end {
			consistent = false
			return nil
		}
		preorder = preorder[1:]
		return &value.TreeNode{Val: inorder[root], Left: build(start, root), Right: build(root+1, end)}
	}
	if root := build(0, len(inorder)); consistent {
		return root
	}
	return nil
}
