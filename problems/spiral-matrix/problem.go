// Package spiralmatrix asks to read a matrix in a clockwise spiral.
package spiralmatrix

import (
	"math"
	"slices"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/spiral-matrix"
)

const (
	maxSide  = 10
	maxValue = 100
)

// Code returns the Go functions of spiral-matrix.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.SpiralOrder,
		Generators: problem.Generators{
			"wide":          {Make: wide, Sizes: []int{3, 8, 15, 28, 45, 70}, Times: 3},
			"tall":          {Make: tall, Sizes: []int{3, 8, 15, 28, 45, 70}, Times: 3},
			"square":        {Make: square, Sizes: []int{16, 25, 49, 81, maxSide * maxSide}},
			"marker-values": {Make: markerValues, Sizes: []int{4, 9, 20, 60}, Times: 4},
		},
	})
}

// sides are those of a matrix of about size cells, the shorter first.
func sides(r *gen.Rand, size int) (short, long int) {
	a, b := r.Dimensions(size, maxSide)
	return min(a, b), max(a, b)
}

func matrixOf(cells []int, columns int) problem.Args {
	return problem.Args{slices.Collect(slices.Chunk(cells, columns))}
}

func distinct(r *gen.Rand, rows, columns int) problem.Args {
	return matrixOf(r.DistinctInts(rows*columns, -maxValue, maxValue), columns)
}

// wide ends in a single row when its height is odd, and tall in a single column when its width is.
func wide(r *gen.Rand, size int) problem.Args {
	rows, columns := sides(r, size)
	return distinct(r, rows, columns)
}

func tall(r *gen.Rand, size int) problem.Args {
	columns, rows := sides(r, size)
	return distinct(r, rows, columns)
}

func square(r *gen.Rand, size int) problem.Args {
	side := min(int(math.Sqrt(float64(size))), maxSide)
	return distinct(r, side, side)
}

// markerValues repeats the values that are often made to mean "visited".
func markerValues(r *gen.Rand, size int) problem.Args {
	short, long := sides(r, size)
	return matrixOf(gen.Picks(r, short*long, 0, -1, 1, maxValue, -maxValue), gen.Pick(r, short, long))
}
