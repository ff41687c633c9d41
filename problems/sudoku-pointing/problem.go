// Package pointing asks for the box singles that appear once blocks have struck along their lines.
package pointing

import (
	"embed"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems/internal/boards"
	"github.com/duipai-oj/duipai/reference/sudoku"
)

//go:embed *.md _solutions
var files embed.FS

// Problem returns sudoku-pointing.
func Problem() *problem.Problem {
	return boards.Technique(boards.TechniqueSpec{
		Slug:       "sudoku-pointing",
		Title:      phrase.New("Sudoku: Pointing Blocks", "数独：区块排除法"),
		Difficulty: problem.Medium,
		Files:      files,
		Method:     "pointingPlacements",
		Technique:  sudoku.Pointing,
		Examples: []problem.Example{
			{Input: "......... .......1. 23456....", Output: "[[2,5,1]]", Note: phrase.New(
				"The top left box must have its 1 in row 0. That strikes row 0 from the next box, where only row 2, column 5 is left.",
				"左上角那一宫的 1 必定在第 0 行，于是它右边一宫的第 0 行不能填 1，只剩下第 2 行第 5 列。")},
			{Input: boards.Example, Output: "[[0,5,1]]", Note: phrase.New(
				"The bottom middle box must have its 1 in column 3, which leaves one cell for a 1 in the top middle box. The three box singles that the board had already are left out.",
				"下方中间那一宫的 1 必定在第 3 列，于是上方中间那一宫只剩一格能填 1。原本就能用宫内排除法找到的三个结果不算在内。")},
		},
		Edges: []string{
			// A box single that was there before.
			"......... ....2.... ......... ......... ......... .....2... ......2.. ...9.....",
			// One cell is no block.
			"......... 9........ ......... ......... ......... .9....... ......... .....9... ..1....64",
			// A block that appears only after another has struck.
			"...5..... ..1...... ...2..... ....1.... ......... .1....... ...4.3... ........1",
			// A block of three, in a column.
			"......... ..4...... ......... .5....... .9....... .7....... .3....... .....4...",
		},
	})
}
