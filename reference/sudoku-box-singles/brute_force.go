// Package boxsingles is the brute force of sudoku-box-singles, whose reference is package sudoku.
package boxsingles

import "github.com/duipai-oj/duipai/reference/internal/naive"

// BruteForce follows the definition word for word.
func BruteForce(board string) [][]int { return naive.BoxSingles(board) }
