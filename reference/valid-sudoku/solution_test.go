package validsudoku_test

import (
	"bytes"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
	reference "github.com/duipai-oj/duipai/reference/valid-sudoku"
)

func see(a, b int) bool {
	rowA, columnA, rowB, columnB := a/9, a%9, b/9, b%9
	return rowA == rowB || columnA == columnB || rowA/3 == rowB/3 && columnA/3 == columnB/3
}

func bruteForce(board [][]string) bool {
	for a := range 81 {
		for b := range a {
			if digit := board[a/9][a%9]; digit != "." && digit == board[b/9][b%9] && see(a, b) {
				return false
			}
		}
	}
	return true
}

func TestEveryPairOfCells(t *testing.T) {
	for a := range 81 {
		for b := range a {
			for _, digit := range []byte("123456789") {
				board := make([][]byte, 9)
				for i := range board {
					board[i] = bytes.Repeat([]byte("."), 9)
				}
				board[a/9][a%9], board[b/9][b%9] = digit, digit
				if got := reference.IsValidSudoku(board); got == see(a, b) {
					t.Fatalf("%c in cells %d and %d gives %v", digit, a, b, got)
				}
			}
		}
	}
}

func TestHiddenCases(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("valid-sudoku").Load(), bruteForce, 1<<10)
}
