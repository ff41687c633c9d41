// Package maxpathsum asks for the greatest sum along a path in a binary tree.
package maxpathsum

import (
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems/internal/families"
	reference "github.com/duipai-oj/duipai/reference/binary-tree-maximum-path-sum"
)

const (
	maxNodes = 30_000
	maxValue = 1000
)

// Code returns the Go functions of binary-tree-maximum-path-sum.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.MaxPathSum,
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
