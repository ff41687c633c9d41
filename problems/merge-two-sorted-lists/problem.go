// Package mergetwolists asks for two sorted linked lists joined into one.
package mergetwolists

import (
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
	reference "github.com/duipai-oj/duipai/reference/merge-two-sorted-lists"
)

const (
	maxNodes = 50
	maxValue = 100
)

// Code returns the Go functions of merge-two-sorted-lists.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.MergeTwoLists,
		Generators: problem.Generators{
			"ties":        {Make: within(1), Sizes: []int{3, 5, 8, 20}, Times: 4},
			"interleaved": {Make: within(maxValue), Sizes: []int{3, 5, 8, 20, 60}, Times: 4},
			"apart":       {Make: apart, Sizes: []int{4, 7, 30}, Times: 3},
			"two-long":    {Make: within(maxValue), Sizes: []int{2 * maxNodes}, Times: 2},
		},
	})
}

// split divides size nodes between the two lists.
func split(r *gen.Rand, size int) (first, second int) {
	n := min(size, 2*maxNodes)
	first = r.Between(max(0, n-maxNodes), min(n, maxNodes))
	return first, n - first
}

func within(bound int) func(*gen.Rand, int) problem.Args {
	return func(r *gen.Rand, size int) problem.Args {
		first, second := split(r, size)
		return problem.Args{value.NewList(r.SortedInts(first, -bound, bound)), value.NewList(r.SortedInts(second, -bound, bound))}
	}
}

// apart has one list run out before the other has begun.
func apart(r *gen.Rand, size int) problem.Args {
	low, high := split(r, size)
	return gen.Shuffled(r, problem.Args{value.NewList(r.SortedInts(low, -20, 0)), value.NewList(r.SortedInts(high, 0, 20))})
}
