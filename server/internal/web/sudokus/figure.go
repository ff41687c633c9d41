package sudokus

import (
	"fmt"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/reference/sudoku"
	"github.com/duipai-oj/duipai/server/internal/practice/trainer"
)

// The measures of a figure, in the units of its viewBox.
const (
	sudokuCell = 40
	// sudokuRing is the radius of the ring round a digit, where its ray starts.
	sudokuRing = 16
	// sudokuLane parts the rays of a pair's two digits.
	sudokuLane = 4
)

// sudokuFigure is one step of reasoning, drawn over a board.
type sudokuFigure struct {
	Caption phrase.Text
	Digits  []sudokuMark
	// Units are where to look, and Barred are boxes that hold the digit already.
	Units, Barred []sudokuArea
	// Sources are the digits that strike, along Rays, the cells that are Struck.
	Sources, Struck []sudokuMark
	Rays            []sudokuRay
	// Confined are the cells of a block or a pair, with their digits, or a cell to look at.
	Confined []sudokuMark
	Placed   *sudokuMark
}

// sudokuMark stands at the centre of a cell.
type sudokuMark struct {
	X, Y int
	Text string
	// Second tells the colour of a pair's second digit.
	Second bool
}

type sudokuArea struct{ X, Y, Width, Height int }

type sudokuRay struct {
	From, To sudokuMark
	Second   bool
}

func sudokuMarkAt(cell int, digits ...uint8) sudokuMark {
	const half = sudokuCell / 2
	var shown []string
	for _, digit := range digits {
		if digit != 0 {
			shown = append(shown, fmt.Sprint(digit))
		}
	}
	return sudokuMark{X: cell%sudoku.Side*sudokuCell + half, Y: cell/sudoku.Side*sudokuCell + half, Text: strings.Join(shown, " ")}
}

func sudokuAreaOf(unit sudoku.Unit) sudokuArea {
	first, last := sudokuMarkAt(unit.Cells()[0]), sudokuMarkAt(unit.Cells()[sudoku.Side-1])
	return sudokuArea{first.X - sudokuCell/2, first.Y - sudokuCell/2, last.X - first.X + sudokuCell, last.Y - first.Y + sudokuCell}
}

func sudokuDigits(b sudoku.Board) (marks []sudokuMark) {
	for cell, digit := range b {
		if digit != 0 {
			marks = append(marks, sudokuMarkAt(cell, digit))
		}
	}
	return marks
}

// sudokuFigures draws each step of a hint's reasoning, and then the last again with its conclusion.
func sudokuFigures(worked trainer.Worked) (figures []sudokuFigure) {
	for i, argument := range worked.Reasoning {
		f := sudokuFigure{Caption: argument.Text, Digits: sudokuDigits(worked.Board)}
		for _, unit := range argument.Units {
			f.Units = append(f.Units, sudokuAreaOf(unit))
		}
		f.confine(argument)
		for _, reason := range argument.Reasons {
			f.addReason(argument, reason)
			for _, earlier := range worked.Reasoning[:i] {
				if slices.Equal(earlier.Cells, reason.Sources) && (len(earlier.Digits) == 2 || earlier.Digits[0] == reason.Digit) {
					f.confine(earlier)
				}
			}
		}
		figures = append(figures, f)
	}
	last, placed := figures[len(figures)-1], sudokuMarkAt(worked.Cell, worked.Digit)
	last.Caption, last.Placed = worked.Conclusion, &placed
	return append(figures, last)
}

func (f *sudokuFigure) confine(argument trainer.Argument) {
	for _, cell := range argument.Cells {
		f.Confined = append(f.Confined, sudokuMarkAt(cell, argument.Digits...))
	}
}

func (f *sudokuFigure) addReason(argument trainer.Argument, reason sudoku.Reason) {
	lane := 0
	if len(argument.Digits) == 2 {
		lane = sudokuLane * (2*slices.Index(argument.Digits, reason.Digit) - 1)
	}
	if len(reason.Sources) == 1 {
		ring := sudokuMarkAt(reason.Sources[0])
		ring.Second = lane > 0
		f.Sources = append(f.Sources, ring)
	}
	// A naked single's eight rays would lie on each other, and a pair's own digits show that its cells are taken.
	if slices.Contains(argument.Cells, reason.Struck[0]) || slices.Contains(reason.Sources, reason.Struck[0]) {
		return
	}
	for _, cell := range reason.Struck {
		to := sudokuMarkAt(cell)
		f.Struck = appendNew(f.Struck, to)
		// The sources are in reading order, so this is the nearest.
		source := reason.Sources[0]
		if cell > source {
			source = reason.Sources[len(reason.Sources)-1]
		}
		switch from := sudokuMarkAt(source); {
		case from.X == to.X:
			from.Y += min(max(to.Y-from.Y, -sudokuRing), sudokuRing)
			from.X, to.X = from.X+lane, to.X+lane
			f.Rays = append(f.Rays, sudokuRay{from, to, lane > 0})
		case from.Y == to.Y:
			from.X += min(max(to.X-from.X, -sudokuRing), sudokuRing)
			from.Y, to.Y = from.Y+lane, to.Y+lane
			f.Rays = append(f.Rays, sudokuRay{from, to, lane > 0})
		default:
			f.Barred = appendNew(f.Barred, sudokuAreaOf(sudoku.Box.Of(source)))
		}
	}
}

func appendNew[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}
