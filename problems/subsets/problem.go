// Package subsets asks for every subset of some distinct numbers.
package subsets

import (
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/subsets"
)

const (
	maxLength = 10
	maxValue  = 10
)

// Code returns the Go functions of subsets.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.Subsets,
		Generators: problem.Generators{
			"any-values":   {Make: drawnFrom(-maxValue, maxValue), Sizes: []int{2, 3, 4, 5, 6, 7, 9, maxLength}, Times: 3},
			"negatives":    {Make: drawnFrom(-maxValue, 0), Sizes: []int{2, 3, 5, 8}, Times: 3},
			"like-indexes": {Make: drawnFrom(0, maxLength-1), Sizes: []int{2, 3, 4, 6}, Times: 3},
		},
	})
}

func drawnFrom(lo, hi int) func(*gen.Rand, int) problem.Args {
	return func(r *gen.Rand, size int) problem.Args {
		// Beyond the limit the length is drawn, so that fresh tests are not all of the largest kind.
		if size > maxLength {
			size = r.Between(1, maxLength)
		}
		return problem.Args{r.DistinctInts(size, lo, hi)}
	}
}
