// Package grids holds what the problems on matrices and maps share.
package grids

import "strings"

// Drawn turns rows of characters, with blanks between them, into notation.
func Drawn(picture string) string {
	var rows []string
	for row := range strings.FieldsSeq(picture) {
		rows = append(rows, `["`+strings.Join(strings.Split(row, ""), `","`)+`"]`)
	}
	return "[" + strings.Join(rows, ",") + "]"
}
