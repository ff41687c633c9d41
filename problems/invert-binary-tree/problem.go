// Package inverttree asks for the mirror image of a binary tree.
package inverttree

import (
	"embed"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems/internal/families"
	reference "github.com/duipai-oj/duipai/reference/invert-binary-tree"
)

//go:embed *.md _solutions
var files embed.FS

const (
	maxNodes = 100
	maxValue = 100
)

// Problem returns invert-binary-tree.
func Problem() *problem.Problem {
	tree := problem.Tree(problem.Int(-maxValue, maxValue)).Len(0, maxNodes)
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "invert-binary-tree",
			Title:      phrase.New("Invert Binary Tree", "翻转二叉树"),
			Difficulty: problem.Easy,
			Tags:       []string{"tree", "depth-first-search", "breadth-first-search"},
			KnownAs:    []string{"LeetCode 226"},
			Files:      files,
			Examples: []problem.Example{
				{Input: "[5,3,8,1,4,6,9]", Output: "[5,8,3,9,6,4,1]", Note: phrase.New(
					"Every level now reads from right to left.", "每一层的顺序都反了过来。")},
				{Input: "[2,7,null,null,4]", Output: "[2,null,7,4]", Note: phrase.New(
					"7 moves from the left of 2 to its right, and 4 from the right of 7 to its left.", "7 从 2 的左孩子变成右孩子，4 从 7 的右孩子变成左孩子。")},
				{Input: "[]", Output: "[]"},
			},
		},
		Method:    "invertTree",
		Params:    problem.Params{problem.Param("root", tree)},
		Returns:   tree,
		Reference: reference.InvertTree,
		Edges: []string{
			"[0]", "[1,2]", "[1,null,2]", "[1,2,3]", "[0,-100,100]", "[1,2,null,3]", "[1,null,2,null,3]", "[1,null,2,3,4]",
			// The children are equal, and only what lies beneath them differs.
			"[1,2,2,3]", "[1,2,2,null,3,null,3]", "[1,2,2,3,4,4,3]", "[0,0,0,0]",
		},
		Generators: problem.Generators{
			"distinct": {Make: families.DistinctTree(maxNodes), Sizes: []int{3, 4, 6, 10, 25, maxNodes}, Times: 5},
			"ties":     {Make: families.AnyTree(maxNodes, 0, 1), Sizes: []int{4, 6, 10, 40}, Times: 4},
			// This is too tall for a solution that numbers the places of a complete tree.
			"deep": {Make: families.Tree(gen.CrookedChain, maxNodes, -maxValue, maxValue), Sizes: []int{5, 35, 70, maxNodes}},
		},
	})
}
