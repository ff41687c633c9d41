// Package boxsingles asks for the digits that have one place left in a box.
package boxsingles

import (
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems/internal/boards"
	"github.com/duipai-oj/duipai/reference/sudoku"
)

// Code returns the Go functions of sudoku-box-singles.
func Code() problem.Code {
	return boards.Technique(sudoku.BoxSingle,
		// A box's last cell.
		"123...... 4.6...... 789......",
		// The order of the boxes is not that of the rows.
		".2....... ....8.... ....94... ......... ..8...... ...2..... ......... 8........",
		// One cell is left by the lines, in a box that has the digit already.
		"........2 ......9.. .2.......",
		// Writing one single in would reveal another.
		"......... 9........ ......... ......... ......... .9....... ......... .....9... ..1....64",
	)
}
