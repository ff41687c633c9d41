// Package hiddenpairs asks for the box singles that appear once pairs have taken their cells.
package hiddenpairs

import (
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems/internal/boards"
	"github.com/duipai-oj/duipai/reference/sudoku"
)

// Code returns the Go functions of sudoku-hidden-pairs.
func Code() problem.Code {
	return boards.Technique(sudoku.HiddenPair,
		// A box single that was there before.
		"......... ....2.... ......... ......... ......... .....2... ......2.. ...9.....",
		// One digit's only cell is among another's two.
		"4........ .7....... ......... ......... .4....... ......... ..8...... ..2....57 69.......",
		// The cells of the pair share no line.
		"......... ......... ......... .......94 ......1.3 2..6....7 ......... ......... ......8..",
		// A pair that appears only after another has struck.
		"8........ 4.6...... 7..2....9 ......... ......... ......... ......... .5....... .1.......",
	)
}
