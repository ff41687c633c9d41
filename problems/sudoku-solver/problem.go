// Package sudokusolver asks for the solution of a puzzle.
package sudokusolver

import (
	"embed"
	"strings"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems/internal/boards"
	"github.com/duipai-oj/duipai/reference/sudoku"
)

//go:embed *.md _solutions
var files embed.FS

// Problem returns sudoku-solver.
func Problem() *problem.Problem {
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "sudoku-solver",
			Title:      phrase.New("Sudoku Solver", "解数独"),
			Difficulty: problem.Hard,
			Tags:       []string{"sudoku", "array", "matrix", "backtracking", "bit-manipulation"},
			KnownAs:    []string{"LeetCode 37"},
			Files:      files,
			Examples: []problem.Example{
				{Input: boards.AsRows("." + boards.Full[1:len(boards.Full)-1] + "."), Output: boards.AsRows(boards.Full), Note: phrase.New(
					"The first row lacks only a 1, and the last row only a 5.",
					"第一行只缺 1，最后一行只缺 5。")},
				{
					Input:  boards.AsRows("82.4631.5 63..51.8. 15..89..3 2.36485.. 746915832 5.8372... 981537426 475826319 362194758"),
					Output: boards.AsRows("829463175 637251984 154789263 213648597 746915832 598372641 981537426 475826319 362194758"),
					Note:   phrase.New("Every empty cell has at least two candidates, so one has to be tried.", "每个空格都至少有两个候选数，需要试填。"),
				},
			},
		},
		Method:  "solveSudoku",
		Params:  problem.Params{problem.Param("board", boards.RowsShape(sudoku.Alphabet))},
		Mutates: "board",
		Rules:   boards.OneSolution(sudoku.FromRows),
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
