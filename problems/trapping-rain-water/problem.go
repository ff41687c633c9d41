// Package rainwater asks how much rain stays between bars of given heights.
package rainwater

import (
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems/internal/families"
	reference "github.com/duipai-oj/duipai/reference/trapping-rain-water"
)

const (
	maxLength = 20_000
	maxHeight = 100_000
)

// Code returns the Go functions of trapping-rain-water.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.Trap,
		Generators: problem.Generators{
			"ties":        {Make: families.Ints(1, maxLength, 0, 3), Sizes: []int{4, 6, 10, 30}, Times: 5},
			"ordinary":    {Make: families.Ints(1, maxLength, 0, 20), Sizes: []int{5, 9, 100}, Times: 5},
			"slopes":      {Make: slopes, Sizes: []int{8, 20, 300}, Times: 4},
			"bowl":        {Make: bowl, Sizes: []int{5, 12, 300, maxLength}},
			"whole-range": {Make: families.Ints(1, maxLength, 0, maxHeight), Sizes: []int{10, maxLength}},
			"most-water":  {Make: mostWater, Sizes: []int{5, maxLength}},
		},
		Growth: []string{"bowl"},
	})
}

func slopes(r *gen.Rand, size int) problem.Args {
	return problem.Args{r.Walk(min(size, maxLength), 0, 12, 2)}
}

// bowl falls and then rises, which makes a stack deep and puts the walls far from every bar.
func bowl(r *gen.Rand, size int) problem.Args {
	n := min(size, maxLength)
	falling := r.FallingInts(n/2, 0, min(5*n, maxHeight))
	return problem.Args{append(falling, r.SortedInts(n-n/2, 0, min(5*n, maxHeight))...)}
}

// mostWater comes close to the largest int.
func mostWater(r *gen.Rand, size int) problem.Args {
	height := r.Ints(min(size, maxLength), 0, 1)
	height[0], height[len(height)-1] = maxHeight, maxHeight
	return problem.Args{height}
}
