package problems_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
	reference "github.com/duipai-oj/duipai/reference/construct-binary-tree-from-preorder-and-inorder-traversal"
)

func preorderOf(node *value.TreeNode) []int {
	if node == nil {
		return nil
	}
	return slices.Concat([]int{node.Val}, preorderOf(node.Left), preorderOf(node.Right))
}

func TestOnlyRealTraversalsGiveATree(t *testing.T) {
	forProblem(t, "construct-binary-tree-from-preorder-and-inorder-traversal", func(t *testing.T, _ *problem.Problem) {
		inorder, trees := []int{3, 1, 4, 2}, map[string]*value.TreeNode{}
		for _, root := range gen.EveryTree(inorder) {
			trees[fmt.Sprint(preorderOf(root))] = root
		}
		for preorder := range gen.Every(1, 5, 1, 2, 3, 4, 5) {
			got, want := reference.BuildTree(preorder, inorder).LevelOrder(), trees[fmt.Sprint(preorder)].LevelOrder()
			if !slices.Equal(got, want) {
				t.Fatalf("%v gives %v, want %v", preorder, got, want)
			}
		}
	})
}
