// Package linesingles asks for the digits that have one place left in a row or a column.
package linesingles

import (
	"embed"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems/internal/boards"
	"github.com/duipai-oj/duipai/reference/sudoku"
)

//go:embed *.md _solutions
var files embed.FS

// Problem returns sudoku-line-singles.
func Problem() *problem.Problem {
	return boards.Technique(boards.TechniqueSpec{
		Slug:       "sudoku-line-singles",
		Title:      phrase.New("Sudoku: Line Singles", "数独：行列排除法"),
		Difficulty: problem.Easy,
		Files:      files,
		Method:     "lineSingles",
		Technique:  sudoku.LineSingle,
		Examples: []problem.Example{
			{Input: "2345678.. ......... ......... .......1.", Output: "[[0,8,1]]", Note: phrase.New(
				"The 1 in column 7 leaves one cell of row 0 for a 1. The 9 still has two, because that 1 is not written in.",
				"第 7 列已经有 1，所以第 0 行的 1 只能填在最后一格。这个 1 并不填入盘面，因此 9 仍有两格可填。")},
			{Input: boards.Example, Output: "[[0,5,1],[3,4,5],[5,1,5],[6,5,3]]", Note: phrase.New(
				"Column 5 has only its top cell left for a 1, and row 5 has only column 1 left for a 5.",
				"第 5 列的 1 只能填在最上面一格；第 5 行的 5 只能填在第 1 列。")},
		},
		Edges: []string{
			// A box single as well.
			"4.6...... ....2.... ........2",
			// Found by both its row and its column, with the help of a box.
			"......... ....2.... ......... ......... ......... .....2... ......2.. ..2......",
			// Found by a column alone.
			"4........ ......... ......... ......... .4....... ......... ..8...... ..2......",
		},
	})
}
