// Package longestconsecutive asks for the longest run of consecutive integers among an array's values.
package longestconsecutive

import (
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/longest-consecutive-sequence"
)

const (
	maxLength = 100_000
	maxValue  = 1_000_000_000
)

// Code returns the Go functions of longest-consecutive-sequence.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.LongestConsecutive,
		Generators: problem.Generators{
			"dense":          {Make: dense, Sizes: []int{3, 5, 8, 20, 300}, Times: 6},
			"islands":        {Make: islands, Sizes: []int{4, 8, 20, 300}, Times: 6},
			"one-run":        {Make: oneRun, Sizes: []int{6, 7, 300, maxLength}},
			"repeated-start": {Make: repeatedStart, Sizes: []int{8, maxLength}},
			"far-apart":      {Make: islands, Sizes: []int{20_000}},
		},
		Growth: []string{"one-run"},
	})
}

func dense(r *gen.Rand, size int) problem.Args {
	return problem.Args{r.Ints(min(size, maxLength), -size/3-1, size/3+1)}
}

// islands are short runs, a single missing value apart or anywhere in the range.
func islands(r *gen.Rand, size int) problem.Args {
	n, next := min(size, maxLength), r.Between(-9, 0)
	var nums []int
	for len(nums) < n {
		run := gen.Progression(r.Between(1, min(n-len(nums), 2+n/4, 30)), next, 1)
		nums, next = append(nums, run...), next+len(run)+1
		if r.Chance(0.4) {
			next = r.Between(-maxValue, maxValue-3*n)
		}
	}
	return problem.Args{gen.Shuffled(r, nums)}
}

// oneRun is slow for a solution that counts upward from every value.
func oneRun(r *gen.Rand, size int) problem.Args {
	return problem.Args{gen.Shuffled(r, gen.Progression(min(size, maxLength), r.Between(-size, 1), 1))}
}

// repeatedStart is slow for a solution that counts upward from every copy of a run's least value.
// It repeats the greatest value too, for those that count downward.
func repeatedStart(r *gen.Rand, size int) problem.Args {
	n := min(size, maxLength)
	run := gen.Progression(n-n/2, r.Between(-9, 9), 1)
	return problem.Args{gen.Shuffled(r, append(run, gen.Picks(r, n/2, run[0], run[len(run)-1])...))}
}
