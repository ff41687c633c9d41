// Package productexceptself asks, for each element, for the product of all the others.
package productexceptself

import (
	"math"
	"slices"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/product-of-array-except-self"
)

const (
	maxLength = 100_000
	maxValue  = 30
)

// Code returns the Go functions of product-of-array-except-self.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Rules: problem.Rules{{
			En:    "Every answer, and the product of every prefix and every suffix of `nums`, fits in a signed 32-bit integer.",
			Zh:    "每个答案，以及 `nums` 任意前缀、任意后缀的乘积，都在 32 位有符号整数的范围内。",
			Holds: productsFit,
		}},
		Reference: reference.ProductExceptSelf,
		Generators: problem.Generators{
			"no-zero":        {Make: withZeros(0), Sizes: []int{3, 4, 6, 12, 200}, Times: 5},
			"one-zero":       {Make: withZeros(1), Sizes: []int{3, 5, 12, 200}, Times: 5},
			"two-zeros":      {Make: withZeros(2), Sizes: []int{3, 6, 40}, Times: 3},
			"long":           {Make: withZeros(0), Sizes: []int{maxLength}},
			"long-with-zero": {Make: withZeros(1), Sizes: []int{maxLength / 2}},
		},
		Growth: []string{"long"},
	})
}

func fits(product int) bool { return math.MinInt32 <= product && product <= math.MaxInt32 }

func productsFit(nums []int) bool {
	prefix, suffix := 1, 1
	for i, v := range nums {
		prefix, suffix = prefix*v, suffix*nums[len(nums)-1-i]
		if !fits(prefix) || !fits(suffix) {
			return false
		}
	}
	// Each answer is a prefix times a suffix, so it is now exact in 64 bits.
	return !slices.ContainsFunc(reference.ProductExceptSelf(nums), func(product int) bool { return !fits(product) })
}

// withZeros has that many zeros, as many larger factors as fit in an int, and 1 or -1 elsewhere.
func withZeros(zeros int) func(*gen.Rand, int) problem.Args {
	return func(r *gen.Rand, size int) problem.Args {
		nums := gen.Picks(r, gen.Clamp(size, 2, maxLength), 1, -1)
		clear(nums[:zeros])
		room, largest := math.MaxInt32, gen.Pick(r, 3, 9, maxValue)
		for i := zeros; i < len(nums) && room > 1; i++ {
			factor := r.Between(1, min(largest, room))
			nums[i] *= factor
			room /= factor
		}
		return problem.Args{gen.Shuffled(r, nums)}
	}
}
