// Package movezeroes asks to move an array's zeros to its end, in place.
package movezeroes

import (
	"math"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/move-zeroes"
)

const maxLength = 10_000

// Code returns the Go functions of move-zeroes.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.MoveZeroes,
		Generators: problem.Generators{
			"half-zeros":   {Make: sprinkled(0.5, 9), Sizes: []int{3, 5, 8, 30}, Times: 5},
			"few-zeros":    {Make: sprinkled(0.15, 9), Sizes: []int{5, 12, 100}, Times: 4},
			"mostly-zeros": {Make: sprinkled(0.8, 9), Sizes: []int{6, 12, 100}, Times: 3},
			"whole-range":  {Make: sprinkled(0.3, math.MaxInt32), Sizes: []int{5, 40}, Times: 3},
			"long":         {Make: sprinkled(0.5, math.MaxInt32), Sizes: []int{maxLength}},
			"zeros-first":  {Make: zerosFirst, Sizes: []int{6, maxLength}},
		},
		Growth: []string{"zeros-first"},
	})
}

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
