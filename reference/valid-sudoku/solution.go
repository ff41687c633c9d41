// Package validsudoku is the reference solution of valid-sudoku.
package validsudoku

// IsValidSudoku reports whether no digit repeats in a row, a column or a box.
func IsValidSudoku(board [][]byte) bool {
	var rows, columns, boxes [9]uint
	for i, row := range board {
		for j, cell := range row {
			if cell == '.' {
				continue
			}
			bit, box := uint(1)<<(cell-'1'), i/3*3+j/3
			if (rows[i]|columns[j]|boxes[box])&bit != 0 {
				return false
			}
			rows[i] |= bit
			columns[j] |= bit
			boxes[box] |= bit
		}
	}
	return true
}
