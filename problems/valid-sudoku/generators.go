package validsudoku

import (
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
)

// clashesEverywhere returns boards of two equal digits that share one unit and no other.
// For each kind of unit, every cell and every digit takes part in some clash.
func clashesEverywhere() []string {
	var inputs []string
	for k := range kinds {
		for unit := range side {
			// Shifting a place by a third of its unit, or within its third, keeps which
			// units two places share, and gives each unit different pairs.
			shifted := func(place int) int { return (place/3+unit/3)%3*3 + (place+unit)%3 }
			for n, pair := range [][2]int{{0, 8}, {2, 3}, {5, 7}, {4, 6}, {1, 5}} {
				b := emptyBoard()
				for _, place := range pair {
					b[k.cell(unit, shifted(place))] = digits[(unit+2*n)%side]
				}
				inputs = append(inputs, b.notation())
			}
		}
	}
	return inputs
}

// solved returns a full valid board.
func solved(r *gen.Rand) board {
	lines := func() (order []int) {
		for _, band := range r.Perm(3) {
			for _, line := range r.Perm(3) {
				order = append(order, 3*band+line)
			}
		}
		return order
	}
	rows, columns, names := lines(), lines(), gen.Shuffled(r, []byte(digits))
	b := emptyBoard()
	for cell := range b {
		i, j := rows[cell/side], columns[cell%side]
		b[cell] = names[(3*i+i/3+j)%side]
	}
	return b
}

// keep empties all but size cells.
func (b board) keep(r *gen.Rand, size int) board {
	for _, cell := range r.Perm(cells)[min(size, cells):] {
		b[cell] = empty
	}
	return b
}

// fill writes up to count more digits from choices wherever they cause no clash.
func (b board) fill(r *gen.Rand, count int, choices string) board {
	for _, cell := range r.Perm(cells) {
		for _, digit := range gen.Shuffled(r, []byte(choices)) {
			if count > 0 && b.allows(cell, digit) {
				b[cell] = digit
				count--
			}
		}
	}
	return b
}

func solvable(r *gen.Rand, size int) problem.Args { return solved(r).keep(r, size).args() }

// deadEnd is valid, but once it is crowded it can hardly ever be completed.
func deadEnd(r *gen.Rand, size int) problem.Args { return emptyBoard().fill(r, size, digits).args() }

// fewDigits is valid although equal digits are everywhere, which exposes units that are drawn wrongly.
func fewDigits(r *gen.Rand, size int) problem.Args {
	return emptyBoard().fill(r, size, r.Text(min(size/side+1, side), digits)).args()
}

// repeated has one digit several times in one unit, and valid digits around it.
func repeated(r *gen.Rand, times, size int) problem.Args {
	k, unit, digit := kind(r.IntN(int(kinds))), r.IntN(side), digits[r.IntN(side)]
	b := emptyBoard()
	// Places that differ both in their third and within it share no second unit.
	thirds, within := r.Perm(3), r.Perm(3)
	for i := range times {
		b[k.cell(unit, 3*thirds[i]+within[i])] = digit
	}
	return b.fill(r, size-times, digits).args()
}

func oneClash(r *gen.Rand, size int) problem.Args { return repeated(r, 2, size) }

// threeOfAKind defeats a parity, or a count that is compared with two.
func threeOfAKind(r *gen.Rand, size int) problem.Args { return repeated(r, 3, size) }

// onlyWrongIn spoils a solved board for one kind of unit, and leaves the other two right.
func onlyWrongIn(k kind) func(*gen.Rand, int) problem.Args {
	return func(r *gen.Rand, size int) problem.Args {
		b := solved(r)
		swap := func(p, q int) { b[p], b[q] = b[q], b[p] }
		if k == box {
			upper, lower := r.IntN(3), r.Between(3, side-1)
			for place := range side {
				swap(row.cell(upper, place), row.cell(lower, place))
			}
		} else {
			unit, place := r.IntN(side), 3*r.IntN(3)
			swap(k.cell(place, unit), k.cell(place+r.Between(1, 2), unit))
		}
		return b.keep(r, size).args()
	}
}
