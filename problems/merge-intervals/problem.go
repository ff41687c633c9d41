// Package mergeintervals asks to merge the closed intervals that overlap.
package mergeintervals

import (
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/merge-intervals"
)

const (
	maxLength = 10_000
	maxValue  = 10_000
)

// Code returns the Go functions of merge-intervals.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.Merge,
		Generators: problem.Generators{
			"crowded":    {Make: scattered(2, 3), Sizes: []int{2, 3, 5, 10, 100}, Times: 5},
			"sparse":     {Make: scattered(20, 25), Sizes: []int{3, 8, 200}, Times: 4},
			"nested":     {Make: nested, Sizes: []int{3, 6, 40}, Times: 4},
			"chain":      {Make: chain, Sizes: []int{3, 6, 40}, Times: 3},
			"points":     {Make: points, Sizes: []int{4, maxLength}},
			"long-chain": {Make: chain, Sizes: []int{maxLength}},
			"wide":       {Make: scattered(1, maxValue), Sizes: []int{2000}},
		},
		Growth: []string{"points"},
	})
}

// scattered starts its intervals about spacing apart.
func scattered(spacing, longest int) func(*gen.Rand, int) problem.Args {
	return func(r *gen.Rand, size int) problem.Args {
		var intervals [][]int
		for _, start := range r.Ints(min(size, maxLength), 0, min(spacing*size, maxValue)) {
			intervals = append(intervals, []int{start, min(start+r.Between(0, longest), maxValue)})
		}
		return problem.Args{intervals}
	}
}

// nested has one long interval that holds short ones, which do not meet each other.
func nested(r *gen.Rand, size int) problem.Args {
	n := min(size, maxValue/3)
	intervals := [][]int{{r.Between(0, n), r.Between(2*n, 3*n)}}
	for i := 1; i < n; i++ {
		intervals = append(intervals, []int{3 * i, 3*i + r.Between(0, 2)})
	}
	return problem.Args{gen.Shuffled(r, intervals)}
}

// chain has intervals that only touch, but for a few that stop one short.
func chain(r *gen.Rand, size int) problem.Args {
	intervals := make([][]int, min(size, maxLength))
	for i := range intervals {
		intervals[i] = []int{i, i + 1}
	}
	for range r.Between(0, 2) {
		ends := gen.Pick(r, intervals...)
		ends[1] = ends[0]
	}
	return problem.Args{gen.Shuffled(r, intervals)}
}

// points never merge, so the answer is as long as the input.
func points(r *gen.Rand, size int) problem.Args {
	var intervals [][]int
	for _, at := range r.Perm(min(size, maxLength)) {
		intervals = append(intervals, []int{at, at})
	}
	return problem.Args{intervals}
}
