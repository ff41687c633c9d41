// Package mostwater asks for the two walls that hold the most water between them.
package mostwater

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems/internal/families"
	reference "github.com/duipai-oj/duipai/reference/container-with-most-water"
)

const (
	minLength = 2
	maxLength = 100_000
	maxHeight = 10_000
)

// Code returns the Go functions of container-with-most-water.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.MaxArea,
		Generators: problem.Generators{
			"ties":     {Make: families.Ints(minLength, maxLength, 0, 3), Sizes: []int{3, 5, 9}, Times: 5},
			"ordinary": {Make: families.Ints(minLength, maxLength, 0, 20), Sizes: []int{4, 7, 15, 100}, Times: 5},
			"towers":   {Make: towers, Sizes: []int{5, 9, 30, 300}, Times: 4},
			"hill":     {Make: hill, Sizes: []int{6, 15, 300, maxLength}},
			"long":     {Make: families.Ints(minLength, maxLength, 0, maxHeight), Sizes: []int{50, maxLength}},
		},
		Growth: []string{"hill"},
	})
}

// towers hides a few tall walls among low ones, so that looking one step ahead misleads.
func towers(r *gen.Rand, size int) problem.Args {
	height := r.Ints(gen.Clamp(size, minLength, maxLength), 0, 4)
	for range r.Between(2, 4) {
		height[r.IntN(len(height))] = r.Between(5, min(10*len(height), maxHeight))
	}
	return problem.Args{height}
}

// hill rises and falls, so that no end can be passed over for being lower than one outside it.
func hill(r *gen.Rand, size int) problem.Args {
	n := gen.Clamp(size, minLength, maxLength)
	height := r.Ints(n, 0, min(2*n, maxHeight))
	slices.Sort(height[:n/2])
	slices.Sort(height[n/2:])
	slices.Reverse(height[n/2:])
	return problem.Args{height}
}
