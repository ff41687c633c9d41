// Package linesingles is the brute force of sudoku-line-singles, whose reference is package sudoku.
package linesingles

import "github.com/duipai-oj/duipai/reference/internal/naive"

// BruteForce follows the definition word for word.
func BruteForce(board string) [][]int { return naive.LineSingles(board) }
