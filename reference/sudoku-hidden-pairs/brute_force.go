// Package hiddenpairs is the brute force of sudoku-hidden-pairs, whose reference is package sudoku.
package hiddenpairs

import "github.com/duipai-oj/duipai/reference/internal/naive"

// BruteForce follows the definition word for word.
func BruteForce(board string) [][]int { return naive.Pairs(board) }
