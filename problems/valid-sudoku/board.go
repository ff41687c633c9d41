package validsudoku

import (
	"bytes"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/problem"
)

const (
	side   = 9
	cells  = side * side
	digits = "123456789"
	empty  = '.'
)

// board holds the cells in row-major order.
type board []byte

func emptyBoard() board { return bytes.Repeat([]byte{empty}, cells) }

func (b board) args() problem.Args {
	return problem.Args{slices.Collect(slices.Chunk([]byte(b), side))}
}

func (b board) notation() string {
	text := make([]byte, 0, 5*cells)
	for cell, digit := range b {
		switch {
		case cell == 0:
			text = append(text, "[["...)
		case cell%side == 0:
			text = append(text, "],["...)
		default:
			text = append(text, ',')
		}
		text = append(text, '"', digit, '"')
	}
	return string(text) + "]]"
}

// drawn turns rows separated by spaces into notation. Rows left out are empty.
func drawn(rows string) string {
	b := emptyBoard()
	copy(b, strings.ReplaceAll(rows, " ", ""))
	return b.notation()
}

// allows reports whether cell is empty and no unit of it holds digit.
func (b board) allows(cell int, digit byte) bool {
	for other, held := range b {
		if held == digit && sharedUnits(cell, other) > 0 {
			return false
		}
	}
	return b[cell] == empty
}

// kind is a way to divide the board into nine units.
type kind int

const (
	row kind = iota
	column
	box
	kinds
)

func (k kind) cell(unit, place int) int {
	switch k {
	case row:
		return unit*side + place
	case column:
		return place*side + unit
	default:
		return (unit/3*3+place/3)*side + unit%3*3 + place%3
	}
}

func sharedUnits(a, b int) int {
	shared := 0
	for _, same := range [...]bool{a/side == b/side, a%side == b%side, a/27 == b/27 && a%side/3 == b%side/3} {
		if same {
			shared++
		}
	}
	return shared
}
