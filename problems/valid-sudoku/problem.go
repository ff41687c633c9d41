// Package validsudoku asks whether the filled cells of a Sudoku board break its rules.
package validsudoku

import (
	"embed"
	"strings"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems/internal/boards"
	"github.com/duipai-oj/duipai/reference/sudoku"
	reference "github.com/duipai-oj/duipai/reference/valid-sudoku"
)

//go:embed *.md _solutions
var files embed.FS

// Problem returns valid-sudoku.
func Problem() *problem.Problem {
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "valid-sudoku",
			Title:      phrase.New("Valid Sudoku", "有效的数独"),
			Difficulty: problem.Medium,
			Tags:       []string{"array", "hash-table", "matrix", "bit-manipulation", "sudoku"},
			KnownAs:    []string{"LeetCode 36"},
			Files:      files,
			Examples: []problem.Example{
				{
					Input:  boards.AsRows("53..7.... 6..195... .98....6. 8...6...3 4..8.3..1 7...2...6 .6....28. ...419..5 ....8..79"),
					Output: "true", Note: phrase.New("No row, column or box holds a digit twice.", "每一行、每一列、每一宫都没有重复的数字。"),
				},
				{
					Input:  boards.AsRows("53..7.... 6..195... .98....6. 8...6...3 4..8.3..1 7...2...6 .6....28. ...419..5 ....8.579"),
					Output: "false", Note: phrase.New(
						"This is the same board with a 5 added to the last row, so the bottom right box holds two 5s.",
						"在上一个盘面的最后一行添了一个 5，于是右下角的宫里有两个 5。"),
				},
			},
		},
		Method:    "isValidSudoku",
		Params:    problem.Params{problem.Param("board", boards.RowsShape(sudoku.Alphabet))},
		Returns:   problem.Bool(),
		Reference: reference.IsValidSudoku,
		Edges: append([]string{
			boards.AsRows(""),
			// Valid, though the last cell of the first row can hold nothing.
			boards.AsRows("12345678. ........9"),
			// The diagonals are no units.
			boards.AsRows("5........ ......... ......... ......... ....5.... ......... ......... ......... ........5"),
			boards.AsRows("........9 ......... ......... ......... ....9.... ......... ......... ......... 9........"),
			// Repeats in a line and in a box at once.
			boards.AsRows("11......."), boards.AsRows("........9 ........9"),
			// Every unit adds up to 45.
			boards.AsRows(strings.Repeat("5", cells)),
		}, clashesEverywhere()...),
		Generators: problem.Generators{
			"solvable":        {Make: solvable, Sizes: []int{1, 9, 25, 50, 80, cells}, Times: 6},
			"dead-end":        {Make: deadEnd, Sizes: []int{12, 30, 50, cells}, Times: 8},
			"few-digits":      {Make: fewDigits, Sizes: []int{2, 5, 9, 18}, Times: 5},
			"one-clash":       {Make: oneClash, Sizes: []int{12, 40}, Times: 4},
			"three-of-a-kind": {Make: threeOfAKind, Sizes: []int{3}, Times: 6},
			"only-rows-wrong": {Make: onlyWrongIn(sudoku.Row), Sizes: []int{cells}, Times: 2},
			"only-cols-wrong": {Make: onlyWrongIn(sudoku.Column), Sizes: []int{cells}, Times: 2},
			"only-box-wrong":  {Make: onlyWrongIn(sudoku.Box), Sizes: []int{cells}, Times: 2},
		},
	})
}
