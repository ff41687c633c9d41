package productexceptself

import (
	"math"
	"slices"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/product-of-array-except-self"
)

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
