package gen_test

import (
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/value"
)

func TestBinaryTreesHaveTheirFormAndOrder(t *testing.T) {
	for form, allows := range map[gen.TreeForm]func(left, right int) bool{
		gen.BushyTree:    func(_, _ int) bool { return true },
		gen.BalancedTree: func(left, right int) bool { return max(left, right)-min(left, right) <= 1 },
		gen.LankyTree:    func(left, right int) bool { return min(left, right) <= 2 },
		gen.CrookedChain: func(left, right int) bool { return min(left, right) == 0 },
		gen.LeftChain:    func(_, right int) bool { return right == 0 },
		gen.RightChain:   func(left, _ int) bool { return left == 0 },
	} {
		var inorder func(*value.TreeNode) []int
		inorder = func(node *value.TreeNode) []int {
			if node == nil {
				return nil
			}
			left, right := inorder(node.Left), inorder(node.Right)
			if !allows(len(left), len(right)) {
				t.Fatalf("form %d has a node with %d on its left and %d on its right", form, len(left), len(right))
			}
			return slices.Concat(left, []int{node.Val}, right)
		}
		for n := range 40 {
			r := gen.New(uint64(n))
			values := r.Ints(n, -99, 99)
			if got := inorder(r.BinaryTree(form, values)); !slices.Equal(got, values) {
				t.Fatalf("form %d turns %v into %v", form, values, got)
			}
		}
	}
}

func TestAnyTreeFormReachesEveryShape(t *testing.T) {
	r, shapes := gen.New(1), map[string]bool{}
	for range 1000 {
		shapes[value.Format(r.BinaryTree(r.AnyTreeForm(), make([]int, 4)).LevelOrder())] = true
	}
	if len(shapes) != 14 {
		t.Errorf("four nodes make 14 shapes, but got %v", shapes)
	}
}
