package sudoku

import (
	"cmp"
	"slices"
)

// Technique is a way in which people find digits.
type Technique int

// The techniques, from the easiest, in the order in which grades bring them in.
const (
	// BoxSingle places a digit in the only cell of a box that has it as a candidate.
	BoxSingle Technique = iota
	// LineSingle does so in a row or a column.
	LineSingle
	// Pointing strikes a digit from the rest of a line, when its two or three cells in a box all lie in that line.
	Pointing
	// NakedSingle places a cell's only candidate.
	NakedSingle
	// HiddenPair strikes other digits from two cells of a box, when two digits are candidates of exactly those.
	HiddenPair
)

// places reports whether the technique fills a cell, where the others only strike candidates.
func (t Technique) places() bool { return t != Pointing && t != HiddenPair }

// Placement is a digit for a cell.
type Placement struct {
	Cell  int
	Digit uint8
}

// finding is one use of a technique.
type finding struct {
	technique Technique
	// unit is where it was found, and line is where a block points.
	unit, line Unit
	digits     digitSet
	// cells are those of a pair, or twice that of a single.
	cells [2]int
}

func (f finding) placement() Placement { return Placement{f.cells[0], f.digits.least()} }

// find appends every use of a technique, and changes nothing.
func (p *position) find(t Technique, found []finding) []finding {
	switch t {
	case BoxSingle:
		return p.findSingles(t, Box, found)
	case LineSingle:
		return p.findSingles(t, Column, p.findSingles(t, Row, found))
	case Pointing:
		return p.findBlocks(found)
	case NakedSingle:
		return p.findNakedSingles(found)
	default:
		return p.findPairs(found)
	}
}

func (p *position) findSingles(t Technique, kind UnitKind, found []finding) []finding {
	for index := range Side {
		unit := kind.Unit(index)
		once, _ := p.tally(unit)
		for digit := range once.all() {
			found = append(found, finding{technique: t, unit: unit, digits: only(digit), cells: p.ends(unit, digit)})
		}
	}
	return found
}

func (p *position) findNakedSingles(found []finding) []finding {
	for cell, digits := range &p.candidates {
		if digits.count() == 1 {
			found = append(found, finding{technique: NakedSingle, digits: digits, cells: [2]int{cell, cell}})
		}
	}
	return found
}

func (p *position) findBlocks(found []finding) []finding {
	for index := range Side {
		box := Box.Unit(index)
		var inLine [Box][3]digitSet
		for place, cell := range &unitCells[box] {
			inLine[Row][place/3] |= p.candidates[cell]
			inLine[Column][place%3] |= p.candidates[cell]
		}
		once, _ := p.tally(box)
		for kind, lines := range inLine {
			for i := range lines {
				for digit := range (lines[i] &^ (lines[(i+1)%3] | lines[(i+2)%3] | once)).all() {
					// The box's diagonal meets its ith row and its ith column.
					line := UnitKind(kind).Of(unitCells[box][4*i])
					found = append(found, finding{technique: Pointing, unit: box, line: line, digits: only(digit)})
				}
			}
		}
	}
	return found
}

func (p *position) findPairs(found []finding) []finding {
	for index := range Side {
		box := Box.Unit(index)
		_, twice := p.tally(box)
		for digit := range twice.all() {
			cells := p.ends(box, digit)
			if digits := twice & p.candidates[cells[0]] & p.candidates[cells[1]]; digits.count() == 2 && digits.least() == digit {
				found = append(found, finding{technique: HiddenPair, unit: box, digits: digits, cells: cells})
			}
		}
	}
	return found
}

// apply reports whether the finding changed anything.
func (p *position) apply(f finding) (changed bool) {
	switch f.technique {
	case Pointing:
		for _, cell := range &unitCells[f.line] {
			changed = !f.unit.holds(cell) && p.strike(cell, f.digits) || changed
		}
	case HiddenPair:
		for _, cell := range f.cells {
			changed = p.strike(cell, ^f.digits) || changed
		}
	default:
		// A single may have been found twice, or contradict another on a board with no solution.
		if changed = p.candidates[f.cells[0]]&f.digits != 0; changed {
			p.place(f.cells[0], f.digits.least())
		}
	}
	return changed
}

// Placements lists all that one look with a technique finds, sorted and without repeats. For
// Pointing and HiddenPair, those are the box singles that are new after one round of strikes.
func (b Board) Placements(t Technique) []Placement {
	p := newPosition(b)
	found := p.find(t, nil)
	if !t.places() {
		old := p.find(BoxSingle, nil)
		for _, f := range found {
			p.apply(f)
		}
		found = slices.DeleteFunc(p.find(BoxSingle, nil), func(f finding) bool { return slices.Contains(old, f) })
	}
	placements := make([]Placement, len(found))
	for i, f := range found {
		placements[i] = f.placement()
	}
	slices.SortFunc(placements, func(a, b Placement) int { return cmp.Or(cmp.Compare(a.Cell, b.Cell), cmp.Compare(a.Digit, b.Digit)) })
	return slices.Compact(placements)
}
