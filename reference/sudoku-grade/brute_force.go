// Package sudokugrade is the brute force of sudoku-grade, whose reference is package sudoku.
package sudokugrade

import "github.com/duipai-oj/duipai/reference/internal/naive"

// BruteForce follows the definition word for word.
func BruteForce(board string) int { return naive.Grade(board) }
