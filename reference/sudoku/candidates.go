package sudoku

import (
	"iter"
	"math/bits"
)

// digitSet has bit d set for the digit d.
type digitSet uint16

const allDigits digitSet = 1<<(Side+1) - 2

func only(digit uint8) digitSet { return 1 << digit }

func (s digitSet) has(digit uint8) bool { return s&only(digit) != 0 }
func (s digitSet) count() int           { return bits.OnesCount16(uint16(s)) }
func (s digitSet) least() uint8         { return uint8(bits.TrailingZeros16(uint16(s))) }

func (s digitSet) all() iter.Seq[uint8] {
	return func(yield func(uint8) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(rest.least()) {
				return
			}
		}
	}
}

// position is a board with the candidates that have not been struck. A filled cell has none.
type position struct {
	board      Board
	candidates [Cells]digitSet
}

func newPosition(b Board) position {
	var held [unitCount]digitSet
	for cell, digit := range b {
		for _, unit := range &cellUnits[cell] {
			held[unit] |= only(digit)
		}
	}
	p := position{board: b}
	for cell, units := range &cellUnits {
		if b[cell] == 0 {
			p.candidates[cell] = allDigits &^ (held[units[Row]] | held[units[Column]] | held[units[Box]])
		}
	}
	return p
}

func (p *position) place(cell int, digit uint8) {
	p.board[cell], p.candidates[cell] = digit, 0
	for _, peer := range &peers[cell] {
		p.candidates[peer] &^= only(digit)
	}
}

// strike reports whether the cell had any of the digits.
func (p *position) strike(cell int, digits digitSet) bool {
	had := p.candidates[cell]&digits != 0
	p.candidates[cell] &^= digits
	return had
}

// tally returns the digits that are a candidate of exactly one, and of exactly two, cells of a unit.
func (p *position) tally(unit Unit) (once, twice digitSet) {
	var one, two, three digitSet
	for _, cell := range &unitCells[unit] {
		digits := p.candidates[cell]
		one, two, three = one|digits, two|one&digits, three|two&digits
	}
	return one &^ two, two &^ three
}

// ends returns the first and the last cell of a unit that have a candidate.
func (p *position) ends(unit Unit, digit uint8) [2]int {
	first, last := Cells, 0
	for _, cell := range &unitCells[unit] {
		if p.candidates[cell].has(digit) {
			first, last = min(first, cell), cell
		}
	}
	return [2]int{first, last}
}
