package validatebst_test

import (
	"math"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/problems"
	reference "github.com/duipai-oj/duipai/reference/validate-binary-search-tree"
)

func every(node *value.TreeNode, holds func(*value.TreeNode) bool) bool {
	return node == nil || holds(node) && every(node.Left, holds) && every(node.Right, holds)
}

// bruteForce compares each node with all of its descendants.
func bruteForce(tree problemtest.Tree) bool {
	return every(tree.Root, func(above *value.TreeNode) bool {
		return every(above.Left, func(below *value.TreeNode) bool { return below.Val < above.Val }) &&
			every(above.Right, func(below *value.TreeNode) bool { return below.Val > above.Val })
	})
}

func TestEverySmallTree(t *testing.T) {
	for values := range problemtest.Every(1, 5, math.MinInt32, -1, 0, 1, math.MaxInt32) {
		for _, root := range problemtest.EveryTree(values) {
			if got := reference.IsValidBST(root); got != bruteForce(problemtest.Tree{Root: root}) {
				t.Fatalf("%v gives %v", root.LevelOrder(), got)
			}
		}
	}
}

func TestHiddenCases(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("validate-binary-search-tree").Load(), bruteForce, 8<<10)
}
