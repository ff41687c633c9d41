// Package maxpathsum asks for the greatest sum along a path in a binary tree.
package maxpathsum

import (
	"embed"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems/internal/families"
	reference "github.com/duipai-oj/duipai/reference/binary-tree-maximum-path-sum"
)

//go:embed *.md _solutions
var files embed.FS

const (
	maxNodes = 30_000
	maxValue = 1000
)

// Problem returns binary-tree-maximum-path-sum.
func Problem() *problem.Problem {
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "binary-tree-maximum-path-sum",
			Title:      phrase.New("Binary Tree Maximum Path Sum", "二叉树中的最大路径和"),
			Difficulty: problem.Hard,
			Tags:       []string{"tree", "depth-first-search", "dynamic-programming"},
			KnownAs:    []string{"LeetCode 124"},
			Files:      files,
			Examples: []problem.Example{
				{Input: "[-2,6,5,null,null,-1,4]", Output: "13", Note: phrase.New(
					"The best path is 6 → -2 → 5 → 4. It is worth passing through the negative root.", "最优路径是 6 → -2 → 5 → 4，根节点虽然是负数，却值得经过。")},
				{Input: "[-9,4,1,3,8]", Output: "15", Note: phrase.New(
					"The best path, 3 → 4 → 8, does not touch the root.", "最优路径是 3 → 4 → 8，没有经过根节点。")},
				{Input: "[-7,-3]", Output: "-3", Note: phrase.New("A path has at least one node.", "路径至少要包含一个节点。")},
			},
		},
		Method:    "maxPathSum",
		Params:    problem.Params{problem.Param("root", problem.Tree(problem.Int(-maxValue, maxValue)).Len(1, maxNodes))},
		Returns:   problem.Int(-maxValue, maxNodes*maxValue),
		Reference: reference.MaxPathSum,
		Edges: []string{
			"[0]", "[1000]", "[-1000]", "[-1000,-1000,-1000]", "[2,-1]", "[-1,null,2]", "[2,-1,-2]", "[1,2,-3]", "[-1,0,-1]", "[-2,3,3]", "[-4,3,3]",
			// A path cannot fork, need not end at a leaf, and may cross a loss.
			"[1,1,1,1,1,1,1]", "[5,4,null,3,3]", "[1,5,6,-9,-9,-9,-9]", "[5,-1,null,5]", "[5,-6,null,7]", "[-9,-9,null,2,null,3,4]",
		},
		Generators: problem.Generators{
			"tiny-values":     {Make: families.AnyTree(maxNodes, -3, 3), Sizes: []int{3, 5, 8, 15}, Times: 5},
			"whole-range":     {Make: families.AnyTree(maxNodes, -maxValue, maxValue), Sizes: []int{6, 12, 40, 500}, Times: 4},
			"all-negative":    {Make: families.AnyTree(maxNodes, -20, -1), Sizes: []int{3, 7, 40}, Times: 2},
			"all-positive":    {Make: families.AnyTree(maxNodes, 1, 9), Sizes: []int{5, 8, 40}, Times: 2},
			"mostly-negative": {Make: families.AnyTree(maxNodes, -30, 10), Sizes: []int{7, 20, 200}, Times: 2},
			"wide":            {Make: families.Tree(gen.BalancedTree, maxNodes, -maxValue, maxValue), Sizes: []int{15, maxNodes}},
			"lanky":           {Make: families.Tree(gen.LankyTree, maxNodes, -maxValue, maxValue), Sizes: []int{12, 3000}},
			"deep":            {Make: families.Tree(gen.CrookedChain, maxNodes, maxValue-9, maxValue), Sizes: []int{maxNodes}},
		},
		Growth: []string{"deep"},
	})
}
