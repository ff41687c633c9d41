package sudokusolver

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems/internal/boards"
	"github.com/duipai-oj/duipai/reference/sudoku"
)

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
