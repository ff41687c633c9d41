package problems_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/reference/sudoku"
	reference "github.com/duipai-oj/duipai/reference/valid-sudoku"
)

func sharedUnits(a, b int) (kinds []int) {
	for kind := range sudoku.UnitKinds {
		if kind.Of(a) == kind.Of(b) {
			kinds = append(kinds, int(kind))
		}
	}
	return kinds
}

func TestEveryPairOfCells(t *testing.T) {
	forProblem(t, "valid-sudoku", func(t *testing.T, _ *problem.Problem) {
		for a := range 81 {
			for b := range a {
				for _, digit := range []byte("123456789") {
					board := make([][]byte, 9)
					for i := range board {
						board[i] = bytes.Repeat([]byte("."), 9)
					}
					board[a/9][a%9], board[b/9][b%9] = digit, digit
					if got := reference.IsValidSudoku(board); got == (len(sharedUnits(a, b)) > 0) {
						t.Fatalf("%c in cells %d and %d gives %v", digit, a, b, got)
					}
				}
			}
		}
	})
}

func TestEdgesClashInEveryCellAndDigitOfEveryKindOfUnit(t *testing.T) {
	forProblem(t, "valid-sudoku", func(t *testing.T, p *problem.Problem) {
		cellsSeen, digitsSeen := map[[2]int]bool{}, map[[2]int]bool{}
		for _, edge := range p.Edges {
			board := strings.NewReplacer("[", "", "]", "", ",", "", `"`, "").Replace(edge)
			first, second := strings.IndexAny(board, "123456789"), strings.LastIndexAny(board, "123456789")
			if strings.Count(board, ".") != sudoku.Cells-2 || board[first] != board[second] {
				continue
			}
			if kinds := sharedUnits(first, second); len(kinds) == 1 {
				cellsSeen[[2]int{kinds[0], first}], cellsSeen[[2]int{kinds[0], second}] = true, true
				digitsSeen[[2]int{kinds[0], int(board[first])}] = true
			}
		}
		if len(cellsSeen) != 3*sudoku.Cells || len(digitsSeen) != 3*sudoku.Side {
			t.Errorf("lone clashes cover only %d cells and %d digits", len(cellsSeen), len(digitsSeen))
		}
	})
}
