package validsudoku

import (
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems/internal/boards"
	"github.com/duipai-oj/duipai/reference/sudoku"
)

const (
	side  = sudoku.Side
	cells = sudoku.Cells
)

func args(b sudoku.Board) problem.Args { return problem.Args{b.Rows()} }

func digits() []uint8 { return []uint8{1, 2, 3, 4, 5, 6, 7, 8, 9} }

// clashesEverywhere returns boards of two equal digits that share one unit and no other.
// For each kind of unit, every cell and every digit takes part in some clash.
func clashesEverywhere() []string {
	var inputs []string
	for k := range sudoku.UnitKinds {
		for unit := range side {
			// Shifting a place by a third of its unit, or within its third, keeps which
			// units two places share, and gives each unit different pairs.
			shifted := func(place int) int { return (place/3+unit/3)%3*3 + (place+unit)%3 }
			for n, pair := range [][2]int{{0, 8}, {2, 3}, {5, 7}, {4, 6}, {1, 5}} {
				var b sudoku.Board
				for _, place := range pair {
					b[k.Unit(unit).Cells()[shifted(place)]] = uint8((unit+2*n)%side + 1)
				}
				inputs = append(inputs, boards.AsRows(b.String()))
			}
		}
	}
	return inputs
}

// fill writes up to count more digits from choices wherever they cause no clash.
func fill(r *gen.Rand, b sudoku.Board, count int, choices []uint8) sudoku.Board {
	for _, cell := range r.Perm(cells) {
		for _, digit := range gen.Shuffled(r, choices) {
			if count > 0 && b.Allows(cell, digit) {
				b[cell] = digit
				count--
			}
		}
	}
	return b
}

func solvable(r *gen.Rand, size int) problem.Args {
	return args(boards.Keep(r, sudoku.Solved(r.Rand), size))
}

// deadEnd is valid, but once it is crowded it can hardly ever be completed.
func deadEnd(r *gen.Rand, size int) problem.Args {
	return args(fill(r, sudoku.Board{}, size, digits()))
}

// fewDigits is valid although equal digits are everywhere, which exposes units that are drawn wrongly.
func fewDigits(r *gen.Rand, size int) problem.Args {
	return args(fill(r, sudoku.Board{}, size, gen.Shuffled(r, digits())[:min(size/side+1, side)]))
}

// repeated has one digit several times in one unit, and valid digits around it.
func repeated(r *gen.Rand, times, size int) problem.Args {
	unit, digit := gen.Pick(r, sudoku.Row, sudoku.Column, sudoku.Box).Unit(r.IntN(side)), gen.Pick(r, digits()...)
	var b sudoku.Board
	// Places that differ both in their third and within it share no second unit.
	thirds, within := r.Perm(3), r.Perm(3)
	for i := range times {
		b[unit.Cells()[3*thirds[i]+within[i]]] = digit
	}
	return args(fill(r, b, size-times, digits()))
}

func oneClash(r *gen.Rand, size int) problem.Args { return repeated(r, 2, size) }

// threeOfAKind defeats a parity, or a count that is compared with two.
func threeOfAKind(r *gen.Rand, size int) problem.Args { return repeated(r, 3, size) }

// onlyWrongIn spoils a solved board for one kind of unit, and leaves the other two right.
func onlyWrongIn(k sudoku.UnitKind) func(*gen.Rand, int) problem.Args {
	return func(r *gen.Rand, size int) problem.Args {
		b := sudoku.Solved(r.Rand)
		swap := func(p, q int) { b[p], b[q] = b[q], b[p] }
		if k == sudoku.Box {
			upper, lower := r.IntN(3), r.Between(3, side-1)
			for place := range side {
				swap(upper*side+place, lower*side+place)
			}
		} else {
			unit, place := r.IntN(side), 3*r.IntN(3)
			swap(k.Unit(place).Cells()[unit], k.Unit(place + r.Between(1, 2)).Cells()[unit])
		}
		return args(boards.Keep(r, b, size))
	}
}
