// Package boxsingles asks for the digits that have one place left in a box.
package boxsingles

import (
	"embed"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems/internal/boards"
	"github.com/duipai-oj/duipai/reference/sudoku"
)

//go:embed *.md _solutions
var files embed.FS

// Problem returns sudoku-box-singles.
func Problem() *problem.Problem {
	return boards.Technique(boards.TechniqueSpec{
		Slug:       "sudoku-box-singles",
		Title:      phrase.New("Sudoku: Box Singles", "数独：宫内排除法"),
		Difficulty: problem.Easy,
		Files:      files,
		Method:     "boxSingles",
		Technique:  sudoku.BoxSingle,
		Examples: []problem.Example{
			{Input: "......... ...1..... ......1.. .1....... ......... ......... ..1......", Output: "[[0,0,1]]", Note: phrase.New(
				"The four 1s strike rows 1 and 2 and columns 1 and 2, which leaves one cell of the top left box.",
				"四个 1 排除了第 1、2 行和第 1、2 列，左上角的宫里只剩一格能填 1。")},
			{Input: boards.Example, Output: "[[3,4,5],[6,5,3],[7,3,4]]", Note: phrase.New(
				"In the middle box, the 5s in row 4 and in columns 3 and 5 leave only row 3, column 4 for a 5.",
				"在正中间的宫里，第 4 行、第 3 列和第 5 列已经有 5，所以 5 只能填在第 3 行第 4 列。")},
			{Input: "123...... 456...... 7........", Output: "[]", Note: phrase.New(
				"The 8 and the 9 each have two cells left in the top left box.",
				"左上角的宫里，8 和 9 都还有两格可填。")},
		},
		Edges: []string{
			// A box's last cell.
			"123...... 4.6...... 789......",
			// The order of the boxes is not that of the rows.
			".2....... ....8.... ....94... ......... ..8...... ...2..... ......... 8........",
			// One cell is left by the lines, in a box that has the digit already.
			"........2 ......9.. .2.......",
			// Writing one single in would reveal another.
			"......... 9........ ......... ......... ......... .9....... ......... .....9... ..1....64",
		},
	})
}
