// Package grids holds what the problems on matrices and maps share.
package grids

import (
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/problem"
)

// Rectangular is the rule that all rows of the only parameter, a [][]T of that name, are equally long.
func Rectangular[T any](name string) problem.Rules {
	return problem.Rules{{
		En: "All rows of `" + name + "` have the same length.",
		Zh: "`" + name + "` 的每一行长度相同。",
		Holds: func(grid [][]T) bool {
			return !slices.ContainsFunc(grid, func(row []T) bool { return len(row) != len(grid[0]) })
		},
	}}
}

// Drawn turns rows of characters, with blanks between them, into notation.
func Drawn(picture string) string {
	var rows []string
	for row := range strings.FieldsSeq(picture) {
		rows = append(rows, `["`+strings.Join(strings.Split(row, ""), `","`)+`"]`)
	}
	return "[" + strings.Join(rows, ",") + "]"
}
