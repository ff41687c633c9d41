// Package sudokusolver asks for the solution of a puzzle.
package sudokusolver

import (
	"strings"

	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems/internal/boards"
	"github.com/duipai-oj/duipai/reference/sudoku"
)

// Code returns the Go functions of sudoku-solver.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Rules: boards.OneSolution(sudoku.FromRows),
		Reference: func(board [][]byte) {
			solution, _ := sudoku.FromRows(board).Solve(1)
			copy(board, solution.Rows())
		},
		Edges: boards.Each(boards.AsRows,
			boards.Full, "."+boards.Full[1:], boards.Full[:len(boards.Full)-1],
			// A whole row, and a whole digit, are missing.
			"........."+boards.Full[sudoku.Side:], strings.ReplaceAll(boards.Full, "9", "."),
			// No single is left.
			"85317694267429831592153478678.941.63369...1.414.36.8975.741.6.84.86....1216..34.9",
			"6..453.8.48.917.565.768214.749538621126749.3.3582614..2.489....8.......4965..4...",
			"58.7.1962.1..9.7....75..3.1.3.65.217....27..3.72314..8.4....87.7.618..3.3.847.126",
		),
		Generators: problem.Generators{
			"blanks": {Make: withBlanks, Sizes: []int{3, 12, 25, 35, 45, 52, sudoku.Cells}, Times: 8},
		},
	})
}
