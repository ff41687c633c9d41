package rotateimage

import (
	"math"
	"slices"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
)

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
