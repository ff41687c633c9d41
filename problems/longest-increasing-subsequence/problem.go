// Package longestincreasing asks for the length of the longest strictly increasing subsequence.
package longestincreasing

import (
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/longest-increasing-subsequence"
)

const (
	maxLength = 2500
	maxValue  = 10_000
)

// Code returns the Go functions of longest-increasing-subsequence.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.LengthOfLIS,
		Generators: problem.Generators{
			"ties":          {Make: ties, Sizes: []int{4, 6, 10, 20, 80}, Times: 5},
			"any-values":    {Make: anyValues, Sizes: []int{5, 9, 20, 200}, Times: 5},
			"rising-runs":   {Make: risingRuns, Sizes: []int{6, 12, 40, 300}, Times: 4},
			"nearly-sorted": {Make: nearlySorted, Sizes: []int{8, 30, 400, maxLength}},
			"straight":      {Make: straight(1), Sizes: []int{9, maxLength}},
			"falling":       {Make: straight(-1), Sizes: []int{9, 300}},
		},
		Growth: []string{"nearly-sorted"},
	})
}

func ties(r *gen.Rand, size int) problem.Args {
	spread := min(1+size/5, maxValue)
	return problem.Args{r.Ints(min(size, maxLength), -spread, spread)}
}

func anyValues(r *gen.Rand, size int) problem.Args {
	limit := gen.Pick(r, 20, maxValue)
	return problem.Args{r.Ints(min(size, maxLength), -limit, limit)}
}

// risingRuns joins runs whose ranges overlap, so that the best subsequence changes from one to another.
func risingRuns(r *gen.Rand, size int) problem.Args {
	n := min(size, maxLength)
	var nums []int
	for len(nums) < n {
		nums = append(nums, r.SortedInts(r.Between(1, 1+n/2), -n, n)...)
	}
	return problem.Args{nums[:n]}
}

// nearlySorted has a long answer, and exponentially many subsequences of about that length.
func nearlySorted(r *gen.Rand, size int) problem.Args {
	n := min(size, maxLength)
	nums := gen.Progression(n, -n, 2)
	for i := range nums {
		nums[i] += r.Between(-4, 4)
	}
	return problem.Args{nums}
}

func straight(step int) func(*gen.Rand, int) problem.Args {
	return func(r *gen.Rand, size int) problem.Args {
		return problem.Args{gen.Progression(min(size, maxLength), r.Between(-9, 9), step)}
	}
}
