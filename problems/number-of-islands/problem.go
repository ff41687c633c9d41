// Package islands asks how many connected groups of land a grid has.
package islands

import (
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/number-of-islands"
)

const (
	maxSide = 300
	land    = '1'
	water   = '0'
)

// Code returns the Go functions of number-of-islands.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.NumIslands,
		Generators: problem.Generators{
			"sparse": {Make: scattered(0.3), Sizes: []int{6, 12, 30, 100}, Times: 4},
			// Near this density, islands are at their most tangled.
			"tangled":    {Make: scattered(0.59), Sizes: []int{6, 12, 20, 40, 100, 900}, Times: 5},
			"lakes":      {Make: scattered(0.8), Sizes: []int{12, 30, 400}, Times: 3},
			"thin":       {Make: thin, Sizes: []int{5, 12, maxSide}, Times: 4},
			"all-land":   {Make: scattered(1), Sizes: []int{maxSide * maxSide}},
			"snake":      {Make: snake, Sizes: []int{25, 80, maxSide * maxSide}},
			"chessboard": {Make: chessboard, Sizes: []int{20, 900, maxSide * maxSide}},
		},
		Growth: []string{"all-land", "chessboard"},
	})
}

// A generator's size is the number of cells, or for thin the length of the grid.

func chart(rows, columns int, isLand func(row, column int) bool) problem.Args {
	return problem.Args{gen.Grid(rows, columns, func(row, column int) byte {
		if isLand(row, column) {
			return land
		}
		return water
	})}
}

func scattered(density float64) func(*gen.Rand, int) problem.Args {
	return func(r *gen.Rand, size int) problem.Args {
		rows, columns := r.Dimensions(size, maxSide)
		return chart(rows, columns, func(_, _ int) bool { return r.Chance(density) })
	}
}

// thin exposes rows and columns that are mixed up.
func thin(r *gen.Rand, size int) problem.Args {
	sides := gen.Shuffled(r, []int{r.Between(1, 2), min(size, maxSide)})
	return chart(sides[0], sides[1], func(_, _ int) bool { return r.Chance(0.65) })
}

// snake is one winding island, which is long for a search of any kind.
func snake(r *gen.Rand, size int) problem.Args {
	rows, columns := r.Dimensions(size, maxSide)
	firstTurn := r.IntN(2)
	return chart(rows, columns, func(row, column int) bool {
		return column%2 == 0 || row == (column/2+firstTurn)%2*(rows-1)
	})
}

// chessboard has as many islands as there can be.
func chessboard(r *gen.Rand, size int) problem.Args {
	rows, columns := r.Dimensions(size, maxSide)
	colour := r.IntN(2)
	return chart(rows, columns, func(row, column int) bool { return (row+column)%2 == colour })
}
