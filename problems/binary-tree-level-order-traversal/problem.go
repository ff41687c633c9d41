// Package levelorder asks for the values of a binary tree, grouped by depth.
package levelorder

import (
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems/internal/families"
	reference "github.com/duipai-oj/duipai/reference/binary-tree-level-order-traversal"
)

const (
	maxNodes = 2000
	maxValue = 1000
)

// Code returns the Go functions of binary-tree-level-order-traversal.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.LevelOrder,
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
