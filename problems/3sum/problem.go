// Package threesum asks for the distinct triplets that add up to zero.
package threesum

import (
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems/internal/families"
	reference "github.com/duipai-oj/duipai/reference/3sum"
)

const (
	minLength = 3
	maxLength = 3000
	maxValue  = 100_000
)

// Code returns the Go functions of 3sum.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.ThreeSum,
		Checker:   checkTriplets,
		Generators: problem.Generators{
			"tiny-values":  {Make: families.Ints(minLength, maxLength, -2, 2), Sizes: []int{4, 6, 9, 30}, Times: 5},
			"small-values": {Make: families.Ints(minLength, maxLength, -9, 9), Sizes: []int{6, 10, 20, 100}, Times: 5},
			"planted":      {Make: planted, Sizes: []int{4, 9, 30, 120}, Times: 4},
			"long":         {Make: planted, Sizes: []int{maxLength}},
			"many-repeats": {Make: families.Ints(minLength, maxLength, -1, 1), Sizes: []int{maxLength}},
		},
		Growth: []string{"long"},
	})
}

// planted spreads over the whole range, where a short array would have no triplet by chance.
// Some of its triplets miss by one.
func planted(r *gen.Rand, size int) problem.Args {
	n := gen.Clamp(size, minLength, maxLength)
	var nums []int
	for len(nums) < n {
		a, b := r.Between(1-maxValue, 0), r.Between(0, maxValue-1)
		nums = append(nums, a, b, gen.Pick(r, 0, 0, 0, 1, -1)-a-b)
	}
	return problem.Args{gen.Shuffled(r, nums[:n])}
}
