// Package subarraysum asks how many subarrays have a given sum.
package subarraysum

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/subarray-sum-equals-k"
)

const (
	maxLength = 20_000
	maxValue  = 1000
	maxK      = 10_000_000
)

// Code returns the Go functions of subarray-sum-equals-k.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.SubarraySum,
		Generators: problem.Generators{
			"tiny-values":    {Make: within(-2, 2), Sizes: []int{3, 5, 8, 20, 200}, Times: 5},
			"zeros-and-ones": {Make: within(0, 1), Sizes: []int{4, 8, 40}, Times: 4},
			"negative":       {Make: within(-4, -1), Sizes: []int{4, 30}, Times: 3},
			"whole-range":    {Make: within(-maxValue, maxValue), Sizes: []int{6, 500}, Times: 3},
			"sum-zero":       {Make: sumZero, Sizes: []int{4, 9, 40, 400}, Times: 2},
			"long":           {Make: within(-maxValue, maxValue), Sizes: []int{maxLength}},
			"most-subarrays": {Make: sumZero, Sizes: []int{maxLength}},
			"largest-sums":   {Make: largestSums, Sizes: []int{maxLength}, Times: 2},
		},
		Growth: []string{"long"},
	})
}

// within asks for the sum of some subarray, as a random k would nearly always have none.
func within(lo, hi int) func(*gen.Rand, int) problem.Args {
	return func(r *gen.Rand, size int) problem.Args {
		nums := r.Ints(min(size, maxLength), lo, hi)
		ends, k := r.SortedInts(2, 0, len(nums)-1), 0
		for _, v := range nums[ends[0] : ends[1]+1] {
			k += v
		}
		return problem.Args{nums, gen.Clamp(k, -maxK, maxK)}
	}
}

// sumZero is nearly all zeros, so one prefix sum repeats and the answer is huge.
func sumZero(r *gen.Rand, size int) problem.Args {
	nums := make([]int, min(size, maxLength))
	nums[r.IntN(len(nums))]++
	nums[r.IntN(len(nums))]--
	return problem.Args{nums, 0}
}

// largestSums has prefix sums beyond the range of k, which overrun a table sized by it.
func largestSums(r *gen.Rand, size int) problem.Args {
	n, v := min(size, maxLength), gen.Pick(r, maxValue, -maxValue)
	return problem.Args{slices.Repeat([]int{v}, n), v * ((n + 1) / 2)}
}
