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
	cellSide = 40
	// ringRadius is the radius of the ring round a digit, where its ray starts.
	ringRadius = 16
	// laneOffset parts the rays of a pair's two digits.
	laneOffset = 4
)

// figure is one step of reasoning, drawn over a board.
type figure struct {
	Caption phrase.Text
	Digits  []mark
	// Units are where to look, and Barred are boxes that hold the digit already.
	Units, Barred []area
	// Sources are the digits that strike, along Rays, the cells that are Struck.
	Sources, Struck []mark
	Rays            []ray
	// Confined are the cells of a block or a pair, with their digits, or a cell to look at.
	Confined []mark
	Placed   *mark
}

// mark stands at the centre of a cell.
type mark struct {
	X, Y int
	Text string
	// Second tells the colour of a pair's second digit.
	Second bool
}

type area struct{ X, Y, Width, Height int }

type ray struct {
	From, To mark
	Second   bool
}

func markAt(cell int, digits ...uint8) mark {
	const half = cellSide / 2
	var shown []string
	for _, digit := range digits {
		if digit != 0 {
			shown = append(shown, fmt.Sprint(digit))
		}
	}
	return mark{
		X: cell%sudoku.Side*cellSide + half, Y: cell/sudoku.Side*cellSide + half, Text: strings.Join(shown, " "),
	}
}

func areaOf(unit sudoku.Unit) area {
	first, last := markAt(unit.Cells()[0]), markAt(unit.Cells()[sudoku.Side-1])
	return area{first.X - cellSide/2, first.Y - cellSide/2, last.X - first.X + cellSide, last.Y - first.Y + cellSide}
}

func digitsOf(b sudoku.Board) (marks []mark) {
	for cell, digit := range b {
		if digit != 0 {
			marks = append(marks, markAt(cell, digit))
		}
	}
	return marks
}

// figuresOf draws each step of a hint's reasoning, and then the last again with its conclusion.
func figuresOf(worked trainer.Worked) (figures []figure) {
	for i, argument := range worked.Reasoning {
		f := figure{Caption: argument.Text, Digits: digitsOf(worked.Board)}
		for _, unit := range argument.Units {
			f.Units = append(f.Units, areaOf(unit))
		}
		f.confine(argument)
		for _, reason := range argument.Reasons {
			f.addReason(argument, reason)
			for _, earlier := range worked.Reasoning[:i] {
				if !slices.Equal(earlier.Cells, reason.Sources) {
					continue
				}
				if len(earlier.Digits) == 2 || earlier.Digits[0] == reason.Digit {
					f.confine(earlier)
				}
			}
		}
		figures = append(figures, f)
	}
	last, placed := figures[len(figures)-1], markAt(worked.Cell, worked.Digit)
	last.Caption, last.Placed = worked.Conclusion, &placed
	return append(figures, last)
}

func (f *figure) confine(argument trainer.Argument) {
	for _, cell := range argument.Cells {
		f.Confined = append(f.Confined, markAt(cell, argument.Digits...))
	}
}

func (f *figure) addReason(argument trainer.Argument, reason sudoku.Reason) {
	lane := 0
	if len(argument.Digits) == 2 {
		lane = laneOffset * (2*slices.Index(argument.Digits, reason.Digit) - 1)
	}
	if len(reason.Sources) == 1 {
		ring := markAt(reason.Sources[0])
		ring.Second = lane > 0
		f.Sources = append(f.Sources, ring)
	}
	// A naked single's eight rays would lie on each other, and a pair's own digits show that its cells are taken.
	if slices.Contains(argument.Cells, reason.Struck[0]) || slices.Contains(reason.Sources, reason.Struck[0]) {
		return
	}
	for _, cell := range reason.Struck {
		to := markAt(cell)
		f.Struck = appendNew(f.Struck, to)
		// The sources are in reading order, so this is the nearest.
		source := reason.Sources[0]
		if cell > source {
			source = reason.Sources[len(reason.Sources)-1]
		}
		from := markAt(source)
		switch {
		case from.X == to.X:
			from.Y += min(max(to.Y-from.Y, -ringRadius), ringRadius)
			from.X, to.X = from.X+lane, to.X+lane
			f.Rays = append(f.Rays, ray{from, to, lane > 0})
		case from.Y == to.Y:
			from.X += min(max(to.X-from.X, -ringRadius), ringRadius)
			from.Y, to.Y = from.Y+lane, to.Y+lane
			f.Rays = append(f.Rays, ray{from, to, lane > 0})
		default:
			f.Barred = appendNew(f.Barred, areaOf(sudoku.Box.Of(source)))
		}
	}
}

func appendNew[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}
