// Package sudokusolver is the brute force of sudoku-solver, whose reference is package sudoku.
package sudokusolver

import (
	"slices"

	"github.com/duipai-oj/duipai/reference/internal/naive"
)

// BruteForce tries every digit in every empty cell.
func BruteForce(board [][]byte) {
	solution := naive.Solutions(string(slices.Concat(board...)), 1)[0]
	copy(board, slices.Collect(slices.Chunk([]byte(solution), 9)))
}
