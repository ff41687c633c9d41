// Package buildtree asks for the binary tree that has two given traversals.
package buildtree

import (
	"embed"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
	reference "github.com/duipai-oj/duipai/reference/construct-binary-tree-from-preorder-and-inorder-traversal"
)

//go:embed *.md _solutions
var files embed.FS

const (
	maxNodes = 3000
	maxValue = 3000
)

// Problem returns construct-binary-tree-from-preorder-and-inorder-traversal.
func Problem() *problem.Problem {
	val := problem.Int(-maxValue, maxValue)
	traversal := problem.Array(val).Len(1, maxNodes).Distinct()
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "construct-binary-tree-from-preorder-and-inorder-traversal",
			Title:      phrase.New("Construct Binary Tree from Preorder and Inorder Traversal", "从前序与中序遍历序列构造二叉树"),
			Difficulty: problem.Medium,
			Tags:       []string{"tree", "array", "hash-table", "divide-and-conquer"},
			KnownAs:    []string{"LeetCode 105"},
			Files:      files,
			Examples: []problem.Example{
				{Input: "[6,2,9,4,7]\n[9,2,4,6,7]", Output: "[6,2,7,9,4]", Note: phrase.New(
					"The root 6 has the children 2 and 7, and 2 has the children 9 and 4.", "根节点 6 的孩子是 2 和 7，2 的孩子是 9 和 4。")},
				{Input: "[1,8,5]\n[1,5,8]", Output: "[1,null,8,5]", Note: phrase.New(
					"8 is the right child of 1, and 5 is the left child of 8.", "8 是 1 的右孩子，5 是 8 的左孩子。")},
				{Input: "[3]\n[3]", Output: "[3]"},
			},
		},
		Method:  "buildTree",
		Params:  problem.Params{problem.Param("preorder", traversal), problem.Param("inorder", traversal)},
		Returns: problem.Tree(val),
		Rules: problem.Rules{{
			En: "`preorder` and `inorder` are traversals of one and the same tree.", Zh: "`preorder` 和 `inorder` 是同一棵二叉树的前序和中序遍历。",
			Holds: func(preorder, inorder []int) bool { return reference.BuildTree(preorder, inorder) != nil },
		}},
		Reference: reference.BuildTree,
		Edges: []string{
			"[0]\n[0]", "[1,2]\n[2,1]", "[1,2]\n[1,2]", "[-1,0]\n[0,-1]",
			// The five shapes of three nodes.
			"[1,2,3]\n[3,2,1]", "[1,2,3]\n[2,3,1]", "[1,2,3]\n[2,1,3]", "[1,2,3]\n[1,3,2]", "[1,2,3]\n[1,2,3]",
			"[0,-3000,3000]\n[-3000,0,3000]", "[3000,-3000]\n[-3000,3000]", "[-3000,3000,0]\n[3000,0,-3000]", "[1,-1,2,-2]\n[-1,1,-2,2]",
		},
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
