package sudoku

import (
	"fmt"
	"math/rand/v2"
)

// gentleClues keeps the first grade short of the long hunts that box singles alone can demand.
const gentleClues = 36

// Solved returns a random full board.
func Solved(r *rand.Rand) Board {
	// The boxes of the diagonal share no line, and every filling of them can be completed.
	var b Board
	for _, index := range []int{0, 4, 8} {
		for place, digit := range r.Perm(Side) {
			b[unitCells[Box.Unit(index)][place]] = uint8(digit + 1)
		}
	}
	solution, _ := b.Solve(1)
	return solution.Shuffled(r)
}

// Shuffled renames the digits, and moves rows and columns in a way that keeps the boxes
// together. The grade and the number of solutions stay the same.
func (b Board) Shuffled(r *rand.Rand) Board {
	lines := func() (order []int) {
		for _, band := range r.Perm(3) {
			for _, line := range r.Perm(3) {
				order = append(order, 3*band+line)
			}
		}
		return order
	}
	rows, columns, names, transposed := lines(), lines(), r.Perm(Side), r.IntN(2) == 0
	var shuffled Board
	for cell, digit := range b {
		i, j := rows[cell/Side], columns[cell%Side]
		if transposed {
			i, j = j, i
		}
		if digit != 0 {
			shuffled[i*Side+j] = uint8(names[digit-1] + 1)
		}
	}
	return shuffled
}

// Generate returns a puzzle with one solution and exactly this grade, from 1 to TopGrade.
// Its clues lie symmetrically about the centre, and it depends on nothing but r.
func Generate(r *rand.Rand, grade int) Board {
	if grade < 1 || grade > TopGrade {
		panic(fmt.Sprintf("sudoku: there is no grade %d to generate", grade))
	}
	for {
		// The techniques never guess, so a board that they fill has one solution.
		b := Solved(r)
		for _, cell := range r.Perm(Cells/2 + 1) {
			fewer := b
			fewer[cell], fewer[Cells-1-cell] = 0, 0
			if (grade > 1 || fewer.Filled() >= gentleClues) && fewer.yieldsTo(grade) {
				b = fewer
			}
		}
		if b.Grade() == grade {
			return b
		}
	}
}
