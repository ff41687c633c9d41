// Package nakedsingles asks for the cells that have one candidate left.
package nakedsingles

import (
	"embed"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems/internal/boards"
	"github.com/duipai-oj/duipai/reference/sudoku"
)

//go:embed *.md _solutions
var files embed.FS

// Problem returns sudoku-naked-singles.
func Problem() *problem.Problem {
	return boards.Technique(boards.TechniqueSpec{
		Slug:       "sudoku-naked-singles",
		Title:      phrase.New("Sudoku: Naked Singles", "数独：唯余法"),
		Difficulty: problem.Easy,
		Files:      files,
		Method:     "nakedSingles",
		Technique:  sudoku.NakedSingle,
		Examples: []problem.Example{
			{Input: "...123... .7....... ..8...... 4........ 5........ 6........", Output: "[[0,0,9]]", Note: phrase.New(
				"The top left cell sees 1, 2 and 3 in its row, 4, 5 and 6 in its column, and 7 and 8 in its box.",
				"左上角的格子同行有 1、2、3，同列有 4、5、6，同宫有 7、8，只剩下 9。")},
			{Input: boards.Example, Output: "[[4,5,2],[8,4,2]]", Note: phrase.New(
				"Each of these two cells sees every digit but 2.",
				"这两格所在的行、列、宫里，除了 2 以外的数字都出现了。")},
		},
		Edges: []string{
			// Writing one single in would reveal another.
			"......... ......... ......... .......94 ......1.3 2..6....7 ......... ......... ......8..",
			// A filled cell sees eight digits.
			"........2 ......... ......... .....5.94 ......1.3 ........7 ......... ........6",
			// A cell sees eight cells, but only seven digits.
			"...123... .7....... ..1...... 4........ 5........ 6........",
		},
	})
}
