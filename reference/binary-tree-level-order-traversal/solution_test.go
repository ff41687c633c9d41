package levelorder_test

import (
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/problems"
)

func atDepth(node *value.TreeNode, depth int) []int {
	switch {
	case node == nil:
		return nil
	case depth == 0:
		return []int{node.Val}
	}
	return append(atDepth(node.Left, depth-1), atDepth(node.Right, depth-1)...)
}

// bruteForce searches from the root again for each level.
func bruteForce(tree problemtest.Tree) [][]int {
	levels := [][]int{}
	for level := atDepth(tree.Root, 0); level != nil; level = atDepth(tree.Root, len(levels)) {
		levels = append(levels, level)
	}
	return levels
}

func TestHiddenCases(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("binary-tree-level-order-traversal").Load(), bruteForce, 64<<10)
}
