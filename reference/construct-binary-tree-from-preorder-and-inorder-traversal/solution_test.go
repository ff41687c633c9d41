package buildtree_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/problems"
	reference "github.com/duipai-oj/duipai/reference/construct-binary-tree-from-preorder-and-inorder-traversal"
)

// bruteForce inserts the values in preorder into a search tree that is ordered by inorder.
func bruteForce(preorder, inorder []int) (tree problemtest.Tree) {
	for _, val := range preorder {
		place, before := &tree.Root, inorder[:slices.Index(inorder, val)]
		for *place != nil {
			if slices.Contains(before, (*place).Val) {
				place = &(*place).Right
			} else {
				place = &(*place).Left
			}
		}
		*place = &value.TreeNode{Val: val}
	}
	return tree
}

func TestHiddenCases(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("construct-binary-tree-from-preorder-and-inorder-traversal").Load(), bruteForce, 4<<10)
}

func preorderOf(node *value.TreeNode) []int {
	if node == nil {
		return nil
	}
	return slices.Concat([]int{node.Val}, preorderOf(node.Left), preorderOf(node.Right))
}

func TestOnlyRealTraversalsGiveATree(t *testing.T) {
	inorder, trees := []int{3, 1, 4, 2}, map[string]*value.TreeNode{}
	for _, root := range problemtest.EveryTree(inorder) {
		trees[fmt.Sprint(preorderOf(root))] = root
	}
	for preorder := range problemtest.Every(1, 5, 1, 2, 3, 4, 5) {
		got, want := reference.BuildTree(preorder, inorder).LevelOrder(), trees[fmt.Sprint(preorder)].LevelOrder()
		if !slices.Equal(got, want) {
			t.Fatalf("%v gives %v, want %v", preorder, got, want)
		}
	}
}

func TestRules(t *testing.T) {
	problemtest.Refuse(t, problems.All().Find("construct-binary-tree-from-preorder-and-inorder-traversal").Load(), "[1,2,3]\n[3,1,2]", "[1]\n[2]", "[1]\n[1,2]")
}
