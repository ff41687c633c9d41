// Package nakedsingles asks for the cells that have one candidate left.
package nakedsingles

import (
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems/internal/boards"
	"github.com/duipai-oj/duipai/reference/sudoku"
)

// Code returns the Go functions of sudoku-naked-singles.
func Code() problem.Code {
	return boards.Technique(sudoku.NakedSingle,
		// Writing one single in would reveal another.
		"......... ......... ......... .......94 ......1.3 2..6....7 ......... ......... ......8..",
		// A filled cell sees eight digits.
		"........2 ......... ......... .....5.94 ......1.3 ........7 ......... ........6",
		// A cell sees eight cells, but only seven digits.
		"...123... .7....... ..1...... 4........ 5........ 6........",
	)
}
