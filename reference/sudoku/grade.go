package sudoku

import "slices"

// TopGrade is the grade that takes all five techniques.
const TopGrade = 5

// toolkits holds the techniques of each grade.
var toolkits = [TopGrade + 1][]Technique{
	1: {BoxSingle},
	2: {BoxSingle, LineSingle, Pointing},
	3: {BoxSingle, LineSingle, Pointing, NakedSingle},
	4: {BoxSingle, LineSingle, Pointing, HiddenPair},
	5: {BoxSingle, LineSingle, Pointing, NakedSingle, HiddenPair},
}

// Grade returns the first grade whose techniques fill the board, or 0 if none do.
// A board with no solution, or with several, is therefore of grade 0.
func (b Board) Grade() int {
	if !b.Valid() {
		return 0
	}
	for grade := 1; grade <= TopGrade; grade++ {
		if b.yieldsTo(grade) {
			return grade
		}
	}
	return 0
}

// yieldsTo applies a grade's techniques until nothing changes. Their order does not matter:
// a block or a pair that loses a cell becomes box singles, which strike at least as much.
func (b Board) yieldsTo(grade int) bool {
	p, techniques := newPosition(b), toolkits[grade]
	found := make([]finding, 0, Cells)
	for i := 0; i < len(techniques); {
		changed := false
		found = p.find(techniques[i], found[:0])
		for _, f := range found {
			changed = p.apply(f) || changed
		}
		if i++; changed {
			i = 0
		} else if !slices.Contains(p.board[:], 0) {
			return true
		}
	}
	return false
}
