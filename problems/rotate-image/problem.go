// Package rotateimage asks to turn a square matrix a quarter turn clockwise, in place.
package rotateimage

import (
	"math"
	"slices"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/rotate-image"
)

const (
	maxSide  = 20
	maxValue = 1000
)

// Code returns the Go functions of rotate-image.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.Rotate,
		Generators: problem.Generators{
			"distinct":    {Make: distinct, Sizes: []int{4, 9, 16, 25, 36, 49, 19 * 19, maxSide * maxSide}, Times: 3},
			"tiny-values": {Make: within(1), Sizes: []int{4, 9, 16, 25}, Times: 4},
			"whole-range": {Make: within(maxValue), Sizes: []int{4, 9, 64, 121, maxSide * maxSide}, Times: 3},
		},
	})
}

// square has at least size cells, as far as the limit allows.
func square(size int, cells func(n int) []int) problem.Args {
	side := min(int(math.Ceil(math.Sqrt(float64(size)))), maxSide)
	return problem.Args{slices.Collect(slices.Chunk(cells(side*side), side))}
}

// distinct shows any cell that is out of place.
func distinct(r *gen.Rand, size int) problem.Args { return square(size, r.Perm) }

// within has negative values, which break tricks that pack two values into one cell.
func within(span int) func(*gen.Rand, int) problem.Args {
	return func(r *gen.Rand, size int) problem.Args {
		return square(size, func(n int) []int { return r.Ints(n, -span, span) })
	}
}
