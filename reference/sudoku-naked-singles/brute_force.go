// Package nakedsingles is the brute force of sudoku-naked-singles, whose reference is package sudoku.
package nakedsingles

import "github.com/duipai-oj/duipai/reference/internal/naive"

// BruteForce follows the definition word for word.
func BruteForce(board string) [][]int { return naive.NakedSingles(board) }
