// Package windowmaximum asks for the maximum of every window of k elements.
package windowmaximum

import (
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/sliding-window-maximum"
)

const (
	maxLength = 100_000
	maxValue  = 10_000
)

// Code returns the Go functions of sliding-window-maximum.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.MaxSlidingWindow,
		Generators: problem.Generators{
			"ties":        {Make: within(-1, 1), Sizes: []int{4, 6, 10, 30}, Times: 5},
			"negative":    {Make: within(-9, -1), Sizes: []int{4, 12}, Times: 4},
			"whole-range": {Make: within(-maxValue, maxValue), Sizes: []int{6, 15, 300}, Times: 5},
			"slopes":      {Make: slopes, Sizes: []int{8, 30, 300}, Times: 4},
			"falling":     {Make: falling, Sizes: []int{6, 200, maxLength}},
			"one-window":  {Make: oneWindow, Sizes: []int{5, maxLength}},
			"long-slopes": {Make: slopes, Sizes: []int{20_000}},
		},
		Growth: []string{"falling"},
	})
}

func within(lo, hi int) func(*gen.Rand, int) problem.Args {
	return func(r *gen.Rand, size int) problem.Args {
		n := min(size, maxLength)
		return problem.Args{r.Ints(n, lo, hi), r.Between(1, min(n, 2+n/3))}
	}
}

func slopes(r *gen.Rand, size int) problem.Args {
	n := min(size, maxLength)
	return problem.Args{r.Walk(n, -99, 99, 3), r.Between(1, (n+1)/2)}
}

// falling keeps losing its maximum from the left, and has the k that makes rescanning slowest.
func falling(r *gen.Rand, size int) problem.Args {
	n := min(size, maxLength)
	nums := r.FallingInts(n, -min(n, maxValue), min(n, maxValue))
	return problem.Args{nums, (n + 1) / 2}
}

// oneWindow has a single maximum, at one of its ends.
func oneWindow(r *gen.Rand, size int) problem.Args {
	n := min(size, maxLength)
	nums := r.Ints(n, 0, 8)
	nums[gen.Pick(r, 0, n-1)] = 9
	return problem.Args{nums, n}
}
