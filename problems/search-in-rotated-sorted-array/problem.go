// Package rotatedsearch asks for the index of a value in a sorted array that has been rotated.
package rotatedsearch

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/search-in-rotated-sorted-array"
)

const (
	maxLength = 5000
	maxValue  = 10_000
)

// Code returns the Go functions of search-in-rotated-sorted-array.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Rules: problem.Rules{{
			En: "`nums` is an increasing array, possibly rotated.", Zh: "`nums` 是一个递增数组，或由递增数组旋转得到。",
			Holds: isRotation,
		}},
		Reference: reference.Search,
		Generators: problem.Generators{
			"present":     {Make: present, Sizes: []int{4, 5, 7, 12, 100}, Times: 5},
			"at-an-end":   {Make: atAnEnd, Sizes: []int{4, 6, 9, 40}, Times: 5},
			"absent":      {Make: absent, Sizes: []int{3, 5, 8, 30}, Times: 3},
			"long":        {Make: present, Sizes: []int{maxLength}, Times: 2},
			"long-absent": {Make: absent, Sizes: []int{maxLength}},
		},
		Growth: []string{"long-absent"},
	})
}

// isRotation holds when the values, read round a circle, fall once at most.
func isRotation(nums []int, _ int) bool {
	falls := 0
	for i, v := range nums {
		if v > nums[(i+1)%len(nums)] {
			falls++
		}
	}
	return falls <= 1
}

// rotated has only even values, and is often moved by one place or by none.
func rotated(r *gen.Rand, size int) []int {
	n := min(size, maxLength)
	nums := r.IncreasingInts(n, -n, n)
	for i := range nums {
		nums[i] *= 2
	}
	moved := r.IntN(n)
	if r.Chance(0.3) {
		moved = gen.Pick(r, 0, 1, n-1)
	}
	return slices.Concat(nums[moved:], nums[:moved])
}

func present(r *gen.Rand, size int) problem.Args {
	nums := rotated(r, size)
	return problem.Args{nums, gen.Pick(r, nums...)}
}

// atAnEnd seeks the first or the last value of one of the two increasing runs.
func atAnEnd(r *gen.Rand, size int) problem.Args {
	nums := rotated(r, size)
	return problem.Args{nums, gen.Pick(r, nums[0], nums[len(nums)-1], slices.Min(nums), slices.Max(nums))}
}

func absent(r *gen.Rand, size int) problem.Args {
	nums := rotated(r, size)
	return problem.Args{nums, gen.Clamp(gen.Pick(r, nums...)+gen.Pick(r, -1, 1), 1-maxValue, maxValue-1)}
}
