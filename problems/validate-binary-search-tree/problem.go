// Package validatebst asks whether a binary tree is a search tree.
package validatebst

import (
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/validate-binary-search-tree"
)

const (
	maxNodes = 10_000
	// testedDepth is beyond any usual recursion limit, yet leaves room in Python for nested
	// generators and for rescanning subtrees, which take quadratic time on a chain.
	testedDepth = 2500
)

// Code returns the Go functions of validate-binary-search-tree.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.IsValidBST,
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
