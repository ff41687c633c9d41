// Package validatebst asks whether a binary tree is a search tree.
package validatebst

import (
	"embed"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/validate-binary-search-tree"
)

//go:embed *.md _solutions
var files embed.FS

const (
	maxNodes = 10_000
	// testedDepth is beyond any usual recursion limit, yet leaves room in Python for nested
	// generators and for rescanning subtrees, which take quadratic time on a chain.
	testedDepth = 2500
)

// Problem returns validate-binary-search-tree.
func Problem() *problem.Problem {
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "validate-binary-search-tree",
			Title:      phrase.New("Validate Binary Search Tree", "验证二叉搜索树"),
			Difficulty: problem.Medium,
			Tags:       []string{"tree", "binary-search-tree", "depth-first-search"},
			KnownAs:    []string{"LeetCode 98"},
			Files:      files,
			Examples: []problem.Example{
				{Input: "[8,3,12,1,6]", Output: "true"},
				{Input: "[8,3,12,1,9]", Output: "false", Note: phrase.New(
					"9 is rightly greater than its parent 3, but it lies in the left subtree of 8.", "9 虽然大于它的父节点 3，却位于 8 的左子树中。")},
				{Input: "[4,null,4]", Output: "false", Note: phrase.New("Equal values are not allowed.", "不允许出现相等的值。")},
			},
		},
		Method:    "isValidBST",
		Params:    problem.Params{problem.Param("root", problem.Tree(problem.AnyInt()).Len(1, maxNodes))},
		Returns:   problem.Bool(),
		Reference: reference.IsValidBST,
		Edges: []string{
			"[1]", "[2,1]", "[1,2]", "[1,null,2]", "[2,null,1]", "[1,1]", "[2,2,2]",
			// Only a distant ancestor is contradicted, or equalled.
			"[5,2,8,null,null,4]", "[5,2,8,null,5]", "[5,2,8,null,null,5]", "[9,2,null,null,5,null,10]", "[1,null,9,5,null,0]",
			// Values that are often made to mean "no bound".
			"[0]", "[0,-1]", "[0,null,-1]", "[0,1]", "[0,0]", "[-1,null,-1]", "[-1,null,0]",
			"[2147483647]", "[-2147483648]", "[-2147483648,null,2147483647]", "[2147483647,-2147483648]", "[0,-2147483648,2147483647]",
			"[-2147483648,-2147483648]", "[2147483647,null,2147483647]", "[2147483647,2147483647]", "[-2147483648,null,-2147483648]",
			"[-2147483648,2147483647]", "[2147483647,2147483646]",
		},
		Generators: problem.Generators{
			"valid":         {Make: valid, Sizes: []int{3, 5, 8, 20, 300}, Times: 6},
			"one-tie":       {Make: oneTie, Sizes: []int{3, 6, 12, 100}, Times: 3},
			"two-swapped":   {Make: twoSwapped, Sizes: []int{4, 7, 30}, Times: 3},
			"distant-fault": {Make: distantFault, Sizes: []int{4, 6, 10, 40, 300}, Times: 3},
			"wide":          {Make: validOf(gen.BalancedTree), Sizes: []int{maxNodes}},
			"deep":          {Make: validOf(gen.CrookedChain), Sizes: []int{70, testedDepth}},
			"deep-fault":    {Make: deepFault, Sizes: []int{6, 70, testedDepth}},
		},
		Growth: []string{"deep"},
	})
}
