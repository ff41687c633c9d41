// Package levelorder asks for the values of a binary tree, grouped by depth.
package levelorder

import (
	"embed"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems/internal/families"
	reference "github.com/duipai-oj/duipai/reference/binary-tree-level-order-traversal"
)

//go:embed *.md _solutions
var files embed.FS

const (
	maxNodes = 2000
	maxValue = 1000
)

// Problem returns binary-tree-level-order-traversal.
func Problem() *problem.Problem {
	val := problem.Int(-maxValue, maxValue)
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "binary-tree-level-order-traversal",
			Title:      phrase.New("Binary Tree Level Order Traversal", "二叉树的层序遍历"),
			Difficulty: problem.Medium,
			Tags:       []string{"tree", "breadth-first-search"},
			KnownAs:    []string{"LeetCode 102"},
			Files:      files,
			Examples: []problem.Example{
				{Input: "[6,2,8,null,5,7,1]", Output: "[[6],[2,8],[5,7,1]]", Note: phrase.New(
					"5 is a child of 2, and 7 and 1 are children of 8. All three are on the same level.", "5 是 2 的孩子，7 和 1 是 8 的孩子，三者在同一层。")},
				{Input: "[4,null,9,3]", Output: "[[4],[9],[3]]"},
				{Input: "[]", Output: "[]", Note: phrase.New("An empty tree has no levels.", "空树一层也没有。")},
			},
		},
		Method:    "levelOrder",
		Params:    problem.Params{problem.Param("root", problem.Tree(val).Len(0, maxNodes))},
		Returns:   problem.BoxedArray(problem.BoxedArray(val)),
		Reference: reference.LevelOrder,
		Edges: []string{
			"[1]", "[1,2]", "[1,null,2]", "[1,3,2]", "[1,2,3,4,null,null,5]", "[1,2,3,null,4,5]", "[1,2,3,null,null,4,5,6]", "[1,2,3,4,5,6,7]",
			// Values that are often made to mean "no node", or "end of level".
			"[0]", "[0,0,0]", "[-1,-1,-1,0]", "[1000,-1000,1000,null,-1000]",
		},
		Generators: problem.Generators{
			"distinct": {Make: families.DistinctTree(maxValue), Sizes: []int{3, 5, 7, 12, 30, 200}, Times: 5},
			"ties":     {Make: families.Tree(gen.BushyTree, maxNodes, -1, 1), Sizes: []int{4, 7, 20}, Times: 5},
			"wide":     {Make: families.Tree(gen.BalancedTree, maxNodes, -maxValue, maxValue), Sizes: []int{15, maxNodes}},
			"lanky":    {Make: families.Tree(gen.LankyTree, maxNodes, -maxValue, maxValue), Sizes: []int{9, 150}},
			"deep":     {Make: families.Tree(gen.CrookedChain, maxNodes, -maxValue, maxValue), Sizes: []int{70, maxNodes}},
		},
		Growth: []string{"wide", "deep"},
	})
}
