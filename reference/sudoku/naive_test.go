package sudoku_test

import (
	"slices"
	"strings"
)

// naive follows the definitions word for word, and shares nothing with the engine.
type naive struct {
	board      []byte
	candidates [81][10]bool
}

func rowOf(cell int) int    { return cell / 9 }
func columnOf(cell int) int { return cell % 9 }
func boxOf(cell int) int    { return cell/27*3 + cell%9/3 }

func see(a, b int) bool {
	return rowOf(a) == rowOf(b) || columnOf(a) == columnOf(b) || boxOf(a) == boxOf(b)
}

func newNaive(board string) *naive {
	n := &naive{board: []byte(strings.Repeat(".", 81))}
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

func (n *naive) write(cell, digit int) {
	n.board[cell], n.candidates[cell] = byte('0'+digit), [10]bool{}
	for other := range 81 {
		if see(cell, other) {
			n.candidates[other][digit] = false
		}
	}
}

// spots lists, for each unit of one kind and each digit, the cells with that candidate.
func (n *naive) spots(unitOf func(int) int) (spots [9][10][]int) {
	for cell := range 81 {
		for digit, is := range n.candidates[cell] {
			if is {
				spots[unitOf(cell)][digit] = append(spots[unitOf(cell)][digit], cell)
			}
		}
	}
	return spots
}

func (n *naive) where(holds func(cell, digit int) bool) [][]int {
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

func (n *naive) boxSingles() [][]int {
	boxes := n.spots(boxOf)
	return n.where(func(cell, digit int) bool { return len(boxes[boxOf(cell)][digit]) == 1 })
}

func (n *naive) lineSingles() [][]int {
	rows, columns := n.spots(rowOf), n.spots(columnOf)
	return n.where(func(cell, digit int) bool {
		return len(rows[rowOf(cell)][digit]) == 1 || len(columns[columnOf(cell)][digit]) == 1
	})
}

func (n *naive) nakedSingles() [][]int {
	return n.where(func(cell, digit int) bool {
		return !slices.Contains(n.candidates[cell][:digit], true) && !slices.Contains(n.candidates[cell][digit+1:], true)
	})
}

func (n *naive) point() {
	for box, byDigit := range n.spots(boxOf) {
		for digit, cells := range byDigit {
			for _, lineOf := range []func(int) int{rowOf, columnOf} {
				if len(cells) != 2 && len(cells) != 3 || slices.ContainsFunc(cells, func(c int) bool { return lineOf(c) != lineOf(cells[0]) }) {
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

func (n *naive) pair() {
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

func (n *naive) newAfter(strike func(*naive)) [][]int {
	old := n.boxSingles()
	strike(n)
	return slices.DeleteFunc(n.boxSingles(), func(found []int) bool {
		return slices.ContainsFunc(old, func(known []int) bool { return slices.Equal(found, known) })
	})
}

func naiveBoxSingles(board string) [][]int   { return newNaive(board).boxSingles() }
func naiveLineSingles(board string) [][]int  { return newNaive(board).lineSingles() }
func naiveNakedSingles(board string) [][]int { return newNaive(board).nakedSingles() }
func naivePointing(board string) [][]int     { return newNaive(board).newAfter((*naive).point) }
func naivePairs(board string) [][]int        { return newNaive(board).newAfter((*naive).pair) }

// naiveGrade strikes before it places, which is the opposite of the engine's order.
func naiveGrade(board string) int {
	for i, set := range []string{"b", "plb", "pnlb", "hplb", "hpnlb"} {
		n := newNaive(board)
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

// naiveSolutions tries every digit in the first empty cell, on a board with no repeats.
func naiveSolutions(board string, limit int) (solutions []string) {
	cell := strings.IndexByte(board, '.')
	if cell < 0 {
		return []string{board}
	}
	var seen [256]bool
	for other := range 81 {
		seen[board[other]] = seen[board[other]] || see(cell, other)
	}
	for digit := '1'; digit <= '9' && len(solutions) < limit; digit++ {
		if !seen[digit] {
			solutions = append(solutions, naiveSolutions(board[:cell]+string(digit)+board[cell+1:], limit-len(solutions))...)
		}
	}
	return solutions
}
