// Package nqueens is the reference solution of n-queens.
package nqueens

import (
	"slices"
	"strings"
)

// SolveNQueens returns every board of n queens that do not attack each other.
func SolveNQueens(n int) [][]string {
	var boards [][]string
	rows := make([]string, n)
	// The masks hold the squares of this row that are attacked from straight above, and along each diagonal.
	var place func(row, columns, falling, rising int)
	place = func(row, columns, falling, rising int) {
		if row == n {
			boards = append(boards, slices.Clone(rows))
			return
		}
		for column := range n {
			if bit := 1 << column; (columns|falling|rising)&bit == 0 {
				rows[row] = strings.Repeat(".", column) + "Q" + strings.Repeat(".", n-1-column)
				place(row+1, columns|bit, (falling|bit)<<1, (rising|bit)>>1)
			}
		}
	}
	place(0, 0, 0, 0)
	return boards
}
