package subarraysum

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
)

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
