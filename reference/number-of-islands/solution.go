// Package islands is the reference solution of number-of-islands.
package islands

// NumIslands counts the groups of '1' cells that are joined by their sides. It overwrites the grid.
func NumIslands(grid [][]byte) int {
	islands := 0
	for row := range grid {
		for column, cell := range grid[row] {
			if cell == '1' {
				islands++
				sink(grid, row, column)
			}
		}
	}
	return islands
}

func sink(grid [][]byte, row, column int) {
	for pending := [][2]int{{row, column}}; len(pending) > 0; {
		r, c := pending[len(pending)-1][0], pending[len(pending)-1][1]
		pending = pending[:len(pending)-1]
		if r >= 0 && r < len(grid) && c >= 0 && c < len(grid[r]) && grid[r][c] == '1' {
			grid[r][c] = '0'
			pending = append(pending, [2]int{r - 1, c}, [2]int{r + 1, c}, [2]int{r, c - 1}, [2]int{r, c + 1})
		}
	}
}
