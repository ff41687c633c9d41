// Package validsudoku asks whether the filled cells of a Sudoku board break its rules.
package validsudoku

import (
	"strings"

	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems/internal/boards"
	"github.com/duipai-oj/duipai/reference/sudoku"
	reference "github.com/duipai-oj/duipai/reference/valid-sudoku"
)

// Code returns the Go functions of valid-sudoku.
func Code() problem.Code {
	return problem.Function(problem.Spec{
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
