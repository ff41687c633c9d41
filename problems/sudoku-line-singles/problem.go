// Package linesingles asks for the digits that have one place left in a row or a column.
package linesingles

import (
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems/internal/boards"
	"github.com/duipai-oj/duipai/reference/sudoku"
)

// Code returns the Go functions of sudoku-line-singles.
func Code() problem.Code {
	return boards.Technique(sudoku.LineSingle,
		// A box single as well.
		"4.6...... ....2.... ........2",
		// Found by both its row and its column, with the help of a box.
		"......... ....2.... ......... ......... ......... .....2... ......2.. ..2......",
		// Found by a column alone.
		"4........ ......... ......... ......... .4....... ......... ..8...... ..2......",
	)
}
