// Package pointing is the brute force of sudoku-pointing, whose reference is package sudoku.
package pointing

import "github.com/duipai-oj/duipai/reference/internal/naive"

// BruteForce follows the definition word for word.
func BruteForce(board string) [][]int { return naive.Pointing(board) }
