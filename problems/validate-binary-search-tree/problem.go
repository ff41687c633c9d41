// Package validatebst asks whether a binary tree is a search tree.
package validatebst

import (
	"math"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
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

// increasing returns at least two values: consecutive ones around zero or at a limit of an int, or any.
func increasing(r *gen.Rand, size int) []int {
	n := gen.Clamp(size, 2, maxNodes)
	if r.Chance(0.2) {
		return r.IncreasingInts(n, math.MinInt32, math.MaxInt32)
	}
	return gen.Progression(n, gen.Pick(r, 1, -r.IntN(n), -r.IntN(n), math.MinInt32, math.MaxInt32-n+1), 1)
}

func valid(r *gen.Rand, size int) problem.Args { return validOf(r.AnyTreeForm())(r, size) }

func validOf(form gen.TreeForm) func(*gen.Rand, int) problem.Args {
	return func(r *gen.Rand, size int) problem.Args { return problem.Args{r.BinaryTree(form, increasing(r, size))} }
}

func oneTie(r *gen.Rand, size int) problem.Args {
	values := increasing(r, size)
	i := r.IntN(len(values) - 1)
	values[i+1] = values[i]
	return problem.Args{r.BinaryTree(r.AnyTreeForm(), values)}
}

func twoSwapped(r *gen.Rand, size int) problem.Args {
	values := increasing(r, size)
	i := r.IntN(len(values) - 1)
	values[i], values[i+1] = values[i+1], values[i]
	return problem.Args{r.BinaryTree(r.AnyTreeForm(), values)}
}

// contradictRoot swaps the root's value with the next smaller or greater one. Unless that is
// in a child of the root, every node is still on the right side of its parent.
func contradictRoot(r *gen.Rand, root *value.TreeNode) problem.Args {
	var neighbours []*value.TreeNode
	if node := root.Left; node != nil {
		for node.Right != nil {
			node = node.Right
		}
		neighbours = append(neighbours, node)
	}
	if node := root.Right; node != nil {
		for node.Left != nil {
			node = node.Left
		}
		neighbours = append(neighbours, node)
	}
	other := gen.Pick(r, neighbours...)
	root.Val, other.Val = other.Val, root.Val
	return problem.Args{root}
}

func distantFault(r *gen.Rand, size int) problem.Args {
	return contradictRoot(r, r.BinaryTree(gen.Pick(r, gen.BushyTree, gen.BalancedTree), increasing(r, size)))
}

// deepFault has the root contradicted only by the far end of a chain.
func deepFault(r *gen.Rand, size int) problem.Args {
	values := increasing(r, size)
	if last := len(values) - 1; r.Chance(0.5) {
		return contradictRoot(r, &value.TreeNode{Val: values[last], Left: r.BinaryTree(gen.RightChain, values[:last])})
	}
	return contradictRoot(r, &value.TreeNode{Val: values[0], Right: r.BinaryTree(gen.LeftChain, values[1:])})
}
