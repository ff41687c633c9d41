// Package validsudoku is the reference solution of valid-sudoku.
package validsudoku

import "github.com/duipai-oj/duipai/reference/sudoku"

// IsValidSudoku reports whether no digit repeats in a row, a column or a box.
func IsValidSudoku(board [][]byte) bool { return sudoku.FromRows(board).Valid() }
