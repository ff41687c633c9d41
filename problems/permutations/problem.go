// Package permutations asks for every order of some distinct numbers.
package permutations

import (
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/permutations"
)

const (
	maxLength = 6
	maxValue  = 10
)

// Code returns the Go functions of permutations.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.Permute,
		Generators: problem.Generators{
			"any-values": {Make: anyValues, Sizes: []int{2, 3, 4, 5, maxLength}, Times: 5},
			"near-zero":  {Make: nearZero, Sizes: []int{2, 3, 4, 5}, Times: 5},
		},
	})
}

func anyValues(r *gen.Rand, size int) problem.Args {
	return problem.Args{r.DistinctInts(min(size, maxLength), -maxValue, maxValue)}
}

// nearZero has values that can be mistaken for indexes.
func nearZero(r *gen.Rand, size int) problem.Args {
	n := min(size, maxLength)
	return problem.Args{r.DistinctInts(n, -2, n)}
}
