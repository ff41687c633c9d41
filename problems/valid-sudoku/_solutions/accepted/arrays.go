// Mark each digit of each unit in a two-dimensional array.
func isValidSudoku(board [][]byte) bool {
	var seen [27][9]bool
	for i, row := range board {
		for j, cell := range row {
			if cell == '.' {
				continue
			}
			for _, unit := range []int{i, 9 + j, 18 + i/3*3 + j/3} {
				if seen[unit][cell-'1'] {
					return false
				}
				seen[unit][cell-'1'] = true
			}
		}
	}
	return true
}
