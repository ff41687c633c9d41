// Package buildtree asks for the binary tree that has two given traversals.
package buildtree

import (
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
	reference "github.com/duipai-oj/duipai/reference/construct-binary-tree-from-preorder-and-inorder-traversal"
)

const maxNodes = 3000

// Code returns the Go functions of construct-binary-tree-from-preorder-and-inorder-traversal.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Rules: problem.Rules{{
			En: "`preorder` and `inorder` are traversals of one and the same tree.", Zh: "`preorder` 和 `inorder` 是同一棵二叉树的前序和中序遍历。",
			Holds: func(preorder, inorder []int) bool { return reference.BuildTree(preorder, inorder) != nil },
		}},
		Reference: reference.BuildTree,
		Generators: problem.Generators{
			"any-shape":   {Make: anyShape, Sizes: []int{4, 5, 6, 8, 12, 30, 300}, Times: 6},
			"lanky":       {Make: formed(gen.LankyTree), Sizes: []int{6, 10, 100}, Times: 2},
			"wide":        {Make: formed(gen.BalancedTree), Sizes: []int{7, maxNodes}},
			"left-chain":  {Make: formed(gen.LeftChain), Sizes: []int{5, maxNodes}},
			"right-chain": {Make: formed(gen.RightChain), Sizes: []int{5, maxNodes}},
		},
		Growth: []string{"left-chain"},
	})
}

func anyShape(r *gen.Rand, size int) problem.Args { return formed(r.AnyTreeForm())(r, size) }

func formed(form gen.TreeForm) func(*gen.Rand, int) problem.Args {
	return func(r *gen.Rand, size int) problem.Args {
		n := min(size, maxNodes)
		inorder := r.DistinctInts(n, -n, n)
		return problem.Args{appendPreorder(nil, r.BinaryTree(form, inorder)), inorder}
	}
}

func appendPreorder(values []int, node *value.TreeNode) []int {
	if node == nil {
		return values
	}
	return appendPreorder(appendPreorder(append(values, node.Val), node.Left), node.Right)
}
