// Package pointing asks for the box singles that appear once blocks have struck along their lines.
package pointing

import (
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems/internal/boards"
	"github.com/duipai-oj/duipai/reference/sudoku"
)

// Code returns the Go functions of sudoku-pointing.
func Code() problem.Code {
	return boards.Technique(sudoku.Pointing,
		// A box single that was there before.
		"......... ....2.... ......... ......... ......... .....2... ......2.. ...9.....",
		// One cell is no block.
		"......... 9........ ......... ......... ......... .9....... ......... .....9... ..1....64",
		// A block that appears only after another has struck.
		"...5..... ..1...... ...2..... ....1.... ......... .1....... ...4.3... ........1",
		// A block of three, in a column.
		"......... ..4...... ......... .5....... .9....... .7....... .3....... .....4...",
	)
}
