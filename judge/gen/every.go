package gen

import (
	"iter"
	"slices"

	"github.com/duipai-oj/duipai/judge/value"
)

// Every yields each sequence of the choices whose length is from shortest to longest. The caller owns what it gets.
func Every[T any](shortest, longest int, choices ...T) iter.Seq[[]T] {
	return func(yield func([]T) bool) {
		var extend func(prefix []T) bool
		extend = func(prefix []T) bool {
			if len(prefix) >= shortest && !yield(slices.Clone(prefix)) {
				return false
			}
			if len(prefix) == longest {
				return true
			}
			return !slices.ContainsFunc(choices, func(choice T) bool { return !extend(append(prefix, choice)) })
		}
		extend(nil)
	}
}

// EveryTree returns each binary tree whose values, from left to right, are inorder. The trees share nodes.
func EveryTree(inorder []int) []*value.TreeNode {
	if len(inorder) == 0 {
		return []*value.TreeNode{nil}
	}
	var trees []*value.TreeNode
	for i, val := range inorder {
		rights := EveryTree(inorder[i+1:])
		for _, left := range EveryTree(inorder[:i]) {
			for _, right := range rights {
				trees = append(trees, &value.TreeNode{Val: val, Left: left, Right: right})
			}
		}
	}
	return trees
}
