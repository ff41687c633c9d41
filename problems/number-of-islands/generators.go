package islands

import (
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
)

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
