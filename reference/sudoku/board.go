// Package sudoku solves, grades, explains and generates puzzles, as a person would
// and by search. It is the reference of the Sudoku problems, and drives the trainer.
package sudoku

import (
	"fmt"
	"slices"
	"strings"
)

// The measures of a board.
const (
	Side  = 9
	Cells = Side * Side
)

// Alphabet holds the characters of a board as text, each at the index of its value.
const Alphabet = ".123456789"

// Board holds the digits in row-major order, and 0 for an empty cell.
type Board [Cells]uint8

// Parse reads 81 characters of Alphabet.
func Parse(text string) (Board, error) {
	var b Board
	if len(text) != Cells {
		return b, fmt.Errorf("a board has %d cells, not %d", Cells, len(text))
	}
	for cell := range b {
		digit := strings.IndexByte(Alphabet, text[cell])
		if digit < 0 {
			return Board{}, fmt.Errorf("cell %d is %q, but must be one of %s", cell, text[cell], Alphabet)
		}
		b[cell] = uint8(digit)
	}
	return b, nil
}

// MustParse is Parse for text that is known to be a board.
func MustParse(text string) Board {
	b, err := Parse(text)
	if err != nil {
		panic("sudoku: " + err.Error())
	}
	return b
}

// FromRows is MustParse for nine rows of characters.
func FromRows(rows [][]byte) Board { return MustParse(string(slices.Concat(rows...))) }

// String is the text that Parse reads.
func (b Board) String() string {
	var text [Cells]byte
	for cell, digit := range b {
		text[cell] = Alphabet[digit]
	}
	return string(text[:])
}

// Rows returns the nine rows as characters.
func (b Board) Rows() [][]byte { return slices.Collect(slices.Chunk([]byte(b.String()), Side)) }

// Filled counts the cells that hold a digit.
func (b Board) Filled() (count int) {
	for _, digit := range b {
		if digit != 0 {
			count++
		}
	}
	return count
}

// Repeat finds a digit that a unit holds twice.
func (b Board) Repeat() (unit Unit, digit uint8, found bool) {
	for unit := range unitCount {
		var seen digitSet
		for _, cell := range &unitCells[unit] {
			if digit := b[cell]; digit != 0 && seen.has(digit) {
				return unit, digit, true
			}
			seen |= only(b[cell])
		}
	}
	return 0, 0, false
}

// Valid reports whether no unit holds a digit twice. The board may still have no solution.
func (b Board) Valid() bool {
	_, _, found := b.Repeat()
	return !found
}

// Allows reports whether digit is a candidate of cell: the cell is empty, and none of its units holds the digit.
func (b Board) Allows(cell int, digit uint8) bool {
	return b[cell] == 0 && !slices.ContainsFunc(peers[cell][:], func(peer int) bool { return b[peer] == digit })
}
