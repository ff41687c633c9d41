// Package hiddenpairs asks for the box singles that appear once pairs have taken their cells.
package hiddenpairs

import (
	"embed"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems/internal/boards"
	"github.com/duipai-oj/duipai/reference/sudoku"
)

//go:embed *.md _solutions
var files embed.FS

// Problem returns sudoku-hidden-pairs.
func Problem() *problem.Problem {
	return boards.Technique(boards.TechniqueSpec{
		Slug:       "sudoku-hidden-pairs",
		Title:      phrase.New("Sudoku: Hidden Pairs", "数独：数对占位法"),
		Difficulty: problem.Medium,
		Files:      files,
		Method:     "pairPlacements",
		Technique:  sudoku.HiddenPair,
		Examples: []problem.Example{
			{Input: "..9...... ...123... 45....12.", Output: "[[2,2,3]]", Note: phrase.New(
				"In the top left box, 1 and 2 can go only in the first two cells of row 0. That leaves one cell for the 3.",
				"在左上角的宫里，1 和 2 都只能填在第 0 行的前两格。这两格被占据后，3 只剩一格可填。")},
			{Input: boards.Example, Output: "[[4,6,3]]", Note: phrase.New(
				"In the middle right box, 1 and 4 take columns 7 and 8 of row 3. That leaves one cell for the 3.",
				"在右侧中间的宫里，1 和 4 占据了第 3 行的第 7、8 列，于是 3 只剩一格可填。")},
		},
		Edges: []string{
			// A box single that was there before.
			"......... ....2.... ......... ......... ......... .....2... ......2.. ...9.....",
			// One digit's only cell is among another's two.
			"4........ .7....... ......... ......... .4....... ......... ..8...... ..2....57 69.......",
			// The cells of the pair share no line.
			"......... ......... ......... .......94 ......1.3 2..6....7 ......... ......... ......8..",
			// A pair that appears only after another has struck.
			"8........ 4.6...... 7..2....9 ......... ......... ......... ......... .5....... .1.......",
		},
	})
}
