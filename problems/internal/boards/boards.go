// Package boards holds what the Sudoku problems share: notation, rules and generators.
package boards

import (
	"bytes"
	"strconv"
	"strings"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems/internal/grids"
	"github.com/duipai-oj/duipai/reference/sudoku"
)

// Example is a puzzle in which each of the five techniques finds something.
const Example = "3........ ..5..9... 2..5.4... .2....7.. 16.....58 7.431.6.. ...89.1.. ....67.8. .....5437"

// Full is a board with nothing left to find.
const Full = "123456789 456789123 789123456 231564897 564897231 897231564 312645978 645978312 978312645"

// AsText writes a board as one string. Spaces may separate the rows, and cells left out at the end are empty.
func AsText(rows string) string { return strconv.Quote(padded(rows)) }

// AsRows is AsText for a board that is a grid of characters.
func AsRows(rows string) string {
	return grids.Drawn(string(bytes.Join(sudoku.MustParse(padded(rows)).Rows(), []byte(" "))))
}

// Each writes several boards with AsText or AsRows.
func Each(write func(string) string, boards ...string) []string {
	inputs := make([]string, len(boards))
	for i, rows := range boards {
		inputs[i] = write(rows)
	}
	return inputs
}

func padded(rows string) string {
	text := strings.ReplaceAll(rows, " ", "")
	return text + strings.Repeat(".", sudoku.Cells-len(text))
}

// OneSolution is the rule of a proper puzzle. read is sudoku.MustParse or sudoku.FromRows.
func OneSolution[T any](read func(T) sudoku.Board) problem.Rules {
	return problem.Rules{{
		En: "`board` has exactly one solution.", Zh: "`board` 恰好有一个解。",
		Holds: func(board T) bool { return isProper(read(board)) },
	}}
}

func isProper(b sudoku.Board) bool {
	_, count := b.Solve(2)
	return count == 1
}

// Keep empties all but some cells of a full board.
func Keep(r *gen.Rand, b sudoku.Board, clues int) sudoku.Board {
	return Thin(r, b, clues, func(sudoku.Board) bool { return true })
}

// Puzzle returns a board with one solution, and as near to blanks empty cells as that allows.
func Puzzle(r *gen.Rand, blanks int) sudoku.Board {
	return Thin(r, sudoku.Solved(r.Rand), sudoku.Cells-blanks, isProper)
}

// Thin empties cells in random order, while the board stays wanted and has more than clues digits.
func Thin(r *gen.Rand, b sudoku.Board, clues int, wanted func(sudoku.Board) bool) sudoku.Board {
	filled := b.Filled()
	for _, cell := range r.Perm(sudoku.Cells) {
		fewer := b
		if fewer[cell] = 0; filled > clues && b[cell] != 0 && wanted(fewer) {
			b, filled = fewer, filled-1
		}
	}
	return b
}
