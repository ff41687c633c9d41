package movezeroes

import (
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
)

func sprinkled(zeroShare float64, span int) func(*gen.Rand, int) problem.Args {
	return func(r *gen.Rand, size int) problem.Args {
		nums := r.Ints(min(size, maxLength), -span, span)
		for i := range nums {
			if r.Chance(zeroShare) {
				nums[i] = 0
			}
		}
		return problem.Args{nums}
	}
}

// zerosFirst makes every zero pass every other value.
func zerosFirst(r *gen.Rand, size int) problem.Args {
	nums := r.Ints(min(size, maxLength), 1, 99)
	clear(nums[:len(nums)/2])
	return problem.Args{nums}
}
