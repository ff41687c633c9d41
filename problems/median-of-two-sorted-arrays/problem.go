// Package sortedmedian asks for the median of the values of two sorted arrays.
package sortedmedian

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/median-of-two-sorted-arrays"
)

const (
	maxLength = 1000
	maxValue  = 1_000_000
)

// Code returns the Go functions of median-of-two-sorted-arrays.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.FindMedianSortedArrays,
		Generators: problem.Generators{
			"ties":        {Make: within(2), Sizes: []int{3, 4, 7, 10}, Times: 4},
			"interleaved": {Make: within(30), Sizes: []int{4, 5, 8, 13, 60}, Times: 4},
			"whole-range": {Make: within(maxValue), Sizes: []int{5, 6, 301}, Times: 2},
			"apart":       {Make: apart, Sizes: []int{4, 7, 12, 41}, Times: 3},
			"one-short":   {Make: oneShort, Sizes: []int{5, 8, 21, 200}, Times: 3},
			"two-long":    {Make: twoLong, Sizes: []int{2*maxLength - 1, 2 * maxLength}},
		},
		Growth: []string{"two-long"},
	})
}

// dealt gives the first few values to one array and the rest to the other, and sorts both.
func dealt(r *gen.Rand, values []int, first int) problem.Args {
	one, other := values[:first], values[first:]
	slices.Sort(one)
	slices.Sort(other)
	return gen.Shuffled(r, problem.Args{one, other})
}

func within(bound int) func(*gen.Rand, int) problem.Args {
	return func(r *gen.Rand, size int) problem.Args {
		n := min(size, maxLength)
		return dealt(r, r.Ints(n, -bound, bound), r.Between(0, n))
	}
}

// apart has all of one array at or below all of the other.
func apart(r *gen.Rand, size int) problem.Args {
	n := min(size, maxLength)
	return dealt(r, r.SortedInts(n, -3*n, 3*n), r.Between(0, n))
}

// oneShort sends a search of the longer array outside the shorter one.
func oneShort(r *gen.Rand, size int) problem.Args {
	n := min(size, maxLength)
	return dealt(r, r.DistinctInts(n, -2*n, 2*n), min(n, r.Between(1, 2)))
}

// twoLong has distinct values near zero, where the tolerance cannot hide a neighbour of the median.
func twoLong(r *gen.Rand, size int) problem.Args {
	n := min(size, 2*maxLength)
	return dealt(r, r.DistinctInts(n, -2*n, 2*n), n/2)
}
