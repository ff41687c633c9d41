// Package fixedbounds asks how many subarrays have a given minimum and maximum.
package fixedbounds

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/count-subarrays-with-fixed-bounds"
)

const (
	maxLength = 100_000
	maxValue  = 1_000_000
)

// Code returns the Go functions of count-subarrays-with-fixed-bounds.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.CountSubarrays,
		Generators: problem.Generators{
			"barriers":       {Make: withBarriers(0.15), Sizes: []int{4, 6, 10, 25, 300}, Times: 5},
			"no-barriers":    {Make: withBarriers(0), Sizes: []int{3, 6, 15, 200}, Times: 4},
			"equal-bounds":   {Make: equalBounds, Sizes: []int{3, 8, 40}, Times: 4},
			"rare-bounds":    {Make: rareBounds, Sizes: []int{6, 30, 500, maxLength}},
			"beyond-32-bits": {Make: withBarriers(0), Sizes: []int{maxLength}},
			"long-equal":     {Make: equalBounds, Sizes: []int{20_000}},
		},
		Growth: []string{"rare-bounds"},
	})
}

// withBarriers has that share of its values just outside the bounds.
func withBarriers(share float64) func(*gen.Rand, int) problem.Args {
	return func(r *gen.Rand, size int) problem.Args {
		minK := r.Between(2, 4)
		maxK := minK + r.Between(1, 3)
		nums := r.Ints(gen.Clamp(size, 2, maxLength), minK, maxK)
		for i := range nums {
			if r.Chance(share) {
				nums[i] = gen.Pick(r, minK-1, maxK+1)
			}
		}
		return problem.Args{nums, minK, maxK}
	}
}

// equalBounds has values that are the minimum and the maximum at once.
func equalBounds(r *gen.Rand, size int) problem.Args {
	k := r.Between(2, 9)
	nums := slices.Repeat([]int{k}, gen.Clamp(size, 2, maxLength))
	for range r.Between(0, 3) {
		nums[r.IntN(len(nums))] = k + gen.Pick(r, -1, 1)
	}
	return problem.Args{nums, k, k}
}

// rareBounds has each bound once and no barrier, so a scan from any index runs far.
func rareBounds(r *gen.Rand, size int) problem.Args {
	n := gen.Clamp(size, 2, maxLength)
	minK, maxK := r.Between(1, 9), maxValue-r.Between(0, 9)
	nums := r.Ints(n, minK+1, maxK-1)
	places := r.DistinctInts(2, n/3, 2*n/3)
	nums[places[0]], nums[places[1]] = minK, maxK
	return problem.Args{nums, minK, maxK}
}
