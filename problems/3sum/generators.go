package threesum

import (
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
)

func within(span int) func(*gen.Rand, int) problem.Args {
	return func(r *gen.Rand, size int) problem.Args {
		return problem.Args{r.Ints(gen.Clamp(size, 3, maxLength), -span, span)}
	}
}

// planted spreads over the whole range, where a short array would have no triplet by chance.
// Some of its triplets miss by one.
func planted(r *gen.Rand, size int) problem.Args {
	n := gen.Clamp(size, 3, maxLength)
	var nums []int
	for len(nums) < n {
		a, b := r.Between(1-maxValue, 0), r.Between(0, maxValue-1)
		nums = append(nums, a, b, gen.Pick(r, 0, 0, 0, 1, -1)-a-b)
	}
	return problem.Args{gen.Shuffled(r, nums[:n])}
}
