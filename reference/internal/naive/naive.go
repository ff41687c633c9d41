// Package naive follows the definitions of the Sudoku techniques word for word. It shares nothing with the engine,
// which the tests compare with it.
package naive

import (
	"slices"
	"strings"
)

type grid struct {
	board      []byte
	candidates [81][10]bool
}

func rowOf(cell int) int    { return cell / 9 }
func columnOf(cell int) int { return cell % 9 }
func boxOf(cell int) int    { return cell/27*3 + cell%9/3 }

// See reports whether two cells share a row, a column or a box.
func See(a, b int) bool {
	return rowOf(a) == rowOf(b) || columnOf(a) == columnOf(b) || boxOf(a) == boxOf(b)
}

func newGrid(board string) *grid {
	n := &grid{board: []byte(strings.Repeat(".", 81))}
	for cell := range 81 {
		for digit := 1; digit <= 9; digit++ {
			n.candidates[cell][digit] = true
		}
	}
	for cell, held := range board {
		if held != '.' {
			n.write(cell, int(held-'0'))
		}
	}
	return n
}

func (n *grid) write(cell, digit int) {
	n.board[cell], n.candidates[cell] = byte('0'+digit), [10]bool{}
	for other := range 81 {
		if See(cell, other) {
			n.candidates[other][digit] = false
		}
	}
}

// spots lists, for each unit of one kind and each digit, the cells with that candidate.
func (n *grid) spots(unitOf func(int) int) (spots [9][10][]int) {
	for cell := range 81 {
		for digit, is := range n.candidates[cell] {
			if is {
				spots[unitOf(cell)][digit] = append(spots[unitOf(cell)][digit], cell)
			}
		}
	}
	return spots
}

func (n *grid) where(holds func(cell, digit int) bool) [][]int {
	found := [][]int{}
	for cell := range 81 {
		for digit, is := range n.candidates[cell] {
			if is && holds(cell, digit) {
				found = append(found, []int{rowOf(cell), columnOf(cell), digit})
			}
		}
	}
	return found
}

func (n *grid) boxSingles() [][]int {
	boxes := n.spots(boxOf)
	return n.where(func(cell, digit int) bool { return len(boxes[boxOf(cell)][digit]) == 1 })
}

func (n *grid) lineSingles() [][]int {
	rows, columns := n.spots(rowOf), n.spots(columnOf)
	return n.where(func(cell, digit int) bool {
		return len(rows[rowOf(cell)][digit]) == 1 || len(columns[columnOf(cell)][digit]) == 1
	})
}

func (n *grid) nakedSingles() [][]int {
	return n.where(func(cell, digit int) bool {
		candidates := n.candidates[cell]
		return !slices.Contains(candidates[:digit], true) && !slices.Contains(candidates[digit+1:], true)
	})
}

func (n *grid) point() {
	for box, byDigit := range n.spots(boxOf) {
		for digit, cells := range byDigit {
			for _, lineOf := range []func(int) int{rowOf, columnOf} {
				strays := func(cell int) bool { return lineOf(cell) != lineOf(cells[0]) }
				if len(cells) != 2 && len(cells) != 3 || slices.ContainsFunc(cells, strays) {
					continue
				}
				for cell := range 81 {
					if lineOf(cell) == lineOf(cells[0]) && boxOf(cell) != box {
						n.candidates[cell][digit] = false
					}
				}
			}
		}
	}
}

func (n *grid) pair() {
	for _, byDigit := range n.spots(boxOf) {
		for a, cells := range byDigit {
			for b := range a {
				if len(cells) == 2 && slices.Equal(cells, byDigit[b]) {
					var both [10]bool
					both[a], both[b] = true, true
					n.candidates[cells[0]], n.candidates[cells[1]] = both, both
				}
			}
		}
	}
}

func (n *grid) newAfter(strike func(*grid)) [][]int {
	old := n.boxSingles()
	strike(n)
	return slices.DeleteFunc(n.boxSingles(), func(found []int) bool {
		return slices.ContainsFunc(old, func(known []int) bool { return slices.Equal(found, known) })
	})
}

// BoxSingles lists the row, column and digit of each box single.
func BoxSingles(board string) [][]int { return newGrid(board).boxSingles() }

// LineSingles is BoxSingles for rows and columns.
func LineSingles(board string) [][]int { return newGrid(board).lineSingles() }

// NakedSingles lists the cells that have one candidate.
func NakedSingles(board string) [][]int { return newGrid(board).nakedSingles() }

// Pointing lists the box singles that appear once blocks have struck along their lines.
func Pointing(board string) [][]int { return newGrid(board).newAfter((*grid).point) }

// Pairs lists the box singles that appear once hidden pairs have taken their cells.
func Pairs(board string) [][]int { return newGrid(board).newAfter((*grid).pair) }

// Grade strikes before it places, which is the opposite of the engine's order.
func Grade(board string) int {
	for i, set := range []string{"b", "plb", "pnlb", "hplb", "hpnlb"} {
		n := newGrid(board)
		for before := ([81][10]bool{}); before != n.candidates; {
			before = n.candidates
			for _, technique := range set {
				var found [][]int
				switch technique {
				case 'h':
					n.pair()
				case 'p':
					n.point()
				case 'n':
					found = n.nakedSingles()
				case 'l':
					found = n.lineSingles()
				case 'b':
					found = n.boxSingles()
				}
				for _, f := range found {
					n.write(9*f[0]+f[1], f[2])
				}
			}
		}
		if !slices.Contains(n.board, '.') {
			return i + 1
		}
	}
	return 0
}

// Solutions tries every digit in the first empty cell, on a board with no repeats.
func Solutions(board string, limit int) (solutions []string) {
	cell := strings.IndexByte(board, '.')
	if cell < 0 {
		return []string{board}
	}
	var seen [256]bool
	for other := range 81 {
		seen[board[other]] = seen[board[other]] || See(cell, other)
	}
	for digit := '1'; digit <= '9' && len(solutions) < limit; digit++ {
		if !seen[digit] {
			solutions = append(solutions, Solutions(board[:cell]+string(digit)+board[cell+1:], limit-len(solutions))...)
		}
	}
	return solutions
}
