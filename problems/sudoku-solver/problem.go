// Package sudokusolver asks for the solution of a puzzle.
package sudokusolver

import (
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/gen"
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

// mostTries bounds the digits that plain backtracking writes, so that it passes in Python.
const mostTries = 12_000

// withBlanks has up to size empty cells.
func withBlanks(r *gen.Rand, size int) problem.Args {
	b := boards.Puzzle(r, size)
	solution, _ := b.Solve(1)
	for triesLeft(b, mostTries) < 0 {
		first := slices.Index(b[:], 0)
		b[first] = solution[first]
	}
	return problem.Args{b.Rows()}
}

// triesLeft spends a budget on the whole tree of plain backtracking, which is the same in any order of digits.
func triesLeft(b sudoku.Board, budget int) int {
	cell := slices.Index(b[:], 0)
	for digit := uint8(1); cell >= 0 && digit <= sudoku.Side && budget >= 0; digit++ {
		if b.Allows(cell, digit) {
			next := b
			next[cell] = digit
			budget = triesLeft(next, budget-1)
		}
	}
	return budget
}
