// Package inverttree asks for the mirror image of a binary tree.
package inverttree

import (
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems/internal/families"
	reference "github.com/duipai-oj/duipai/reference/invert-binary-tree"
)

const (
	maxNodes = 100
	maxValue = 100
)

// Code returns the Go functions of invert-binary-tree.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.InvertTree,
		Generators: problem.Generators{
			"distinct": {Make: families.DistinctTree(maxNodes), Sizes: []int{3, 4, 6, 10, 25, maxNodes}, Times: 5},
			"ties":     {Make: families.AnyTree(maxNodes, 0, 1), Sizes: []int{4, 6, 10, 40}, Times: 4},
			// This is too tall for a solution that numbers the places of a complete tree.
			"deep": {Make: families.Tree(gen.CrookedChain, maxNodes, -maxValue, maxValue), Sizes: []int{5, 35, 70, maxNodes}},
		},
	})
}
