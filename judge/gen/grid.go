package gen

// Grid returns a grid filled by cell, row by row.
func Grid[T any](rows, columns int, cell func(row, column int) T) [][]T {
	grid := make([][]T, rows)
	for row := range grid {
		grid[row] = make([]T, columns)
		for column := range grid[row] {
			grid[row][column] = cell(row, column)
		}
	}
	return grid
}

// Dimensions returns the sides, each from 1 to longest, of a grid that has at most
// the given number of cells and over half as many. Too many cells give the largest grid.
func (r *Rand) Dimensions(cells, longest int) (rows, columns int) {
	cells = Clamp(cells, 1, longest*longest)
	root := 1
	for root*root < cells {
		root++
	}
	// The shorter side is the one drawn, or most grids would be a single line.
	rows = r.Between((cells+longest-1)/longest, root)
	columns = cells / rows
	if r.Chance(0.5) {
		return columns, rows
	}
	return rows, columns
}
