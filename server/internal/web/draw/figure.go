// Package draw lays out values, differences and growth curves. It makes no
// markup: templates do, so that all text in a drawing is escaped like any other.
package draw

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/duipai-oj/duipai/judge/value"
)

// Beyond these sizes a drawing is harder to read than text.
const (
	maxRowCells   = 24
	maxGridSide   = 12
	maxLists      = 6
	maxLabelRunes = 20
	sudokuSide    = 9
)

const sudokuCells = ".123456789"

// Figure is the drawing of one value. Exactly one field is set.
type Figure struct {
	Grid *Grid
	// Row is an array or a string, with its indices.
	Row   []Cell
	Lists [][]Cell
	Tree  *Tree
	// Set has no indices, and Entries are of a map or a record.
	Set     []Cell
	Entries []Entry
}

// Entry is a value beside its key.
type Entry struct{ Key, Value Cell }

// Cell is one element. Marked is set on the first that differs or, in a trace, on each that has changed.
type Cell struct {
	Label  string
	Marked bool
	// Pointers names the variables that point here. In a grid, Crossed is where those of a row and a column meet.
	Pointers string
	Crossed  bool
	// Absent stands for what is past the end, was left out, or is drawn elsewhere.
	Absent bool
}

// Grid is a rectangular array of arrays.
type Grid struct {
	Rows   [][]Cell
	Sudoku bool
	// RowPointers and ColumnPointers name the variables that point at each index.
	RowPointers, ColumnPointers map[int]string
}

// Shape draws a value whose shape the notation hides: a board, a grid, linked
// lists or a tree. It returns nil for other values, and for those too large to
// read. mark is the path to the element to mark, if any.
func Shape(t value.Type, v value.Value, mark []int) *Figure {
	if text, ok := v.(string); ok {
		return board(text, mark)
	}
	elements, _ := v.([]value.Value)
	if len(elements) == 0 {
		return nil
	}
	leaf, depth := t.Leaf()
	switch {
	case t.Kind == value.KindTree:
		return tree(elements, mark)
	case t.Kind == value.KindList:
		if nodes, ok := cells(elements, mark); ok {
			return &Figure{Lists: [][]Cell{nodes}}
		}
	case leaf.Kind == value.KindList && depth == 1 && len(elements) <= maxLists:
		if lists, ok := rows(elements, mark); ok {
			return &Figure{Lists: lists}
		}
	case isScalar(leaf) && depth == 2:
		return grid(elements, leaf, mark)
	}
	return nil
}

// Traceable is Shape, and also spreads out arrays and strings above their indices, for tracing by hand.
func Traceable(t value.Type, v value.Value) *Figure {
	var elements []value.Value
	switch leaf, depth := t.Leaf(); {
	case t.Kind == value.KindString:
		text, _ := v.(string)
		if len(text) > maxRowCells {
			return board(text, nil)
		}
		// Languages index other text differently: by bytes, UTF-16 units or characters.
		if utf8.RuneCountInString(text) != len(text) {
			return nil
		}
		for _, char := range text {
			elements = append(elements, string(char))
		}
	case isScalar(leaf) && depth == 1:
		elements, _ = v.([]value.Value)
	default:
		return Shape(t, v, nil)
	}
	if row, ok := cells(elements, nil); ok && len(row) > 0 {
		return &Figure{Row: row}
	}
	return nil
}

func isScalar(t value.Type) bool { return t.Kind != value.KindList && t.Kind != value.KindTree }

func grid(elements []value.Value, leaf value.Type, mark []int) *Figure {
	if len(elements) > maxGridSide {
		return nil
	}
	lines, ok := rows(elements, mark)
	if !ok {
		return nil
	}
	width := len(lines[0])
	ragged := slices.ContainsFunc(lines, func(line []Cell) bool { return len(line) != width })
	// Two columns of numbers are pairs far more often than they are a matrix.
	pairs := width <= 2 && leaf.Kind != value.KindChar
	if ragged || pairs || width == 0 || width > maxGridSide {
		return nil
	}
	drawn := &Grid{Rows: lines, Sudoku: leaf.Kind == value.KindChar && isSudoku(lines)}
	if drawn.Sudoku {
		for _, line := range lines {
			for i := range line {
				line[i].Label = strings.TrimPrefix(line[i].Label, ".")
			}
		}
	}
	return &Figure{Grid: drawn}
}

// board draws a string that spells a Sudoku row by row. Without an empty cell, it may as well be a number.
func board(text string, mark []int) *Figure {
	if len(text) != sudokuSide*sudokuSide || strings.Trim(text, sudokuCells) != "" || !strings.Contains(text, ".") {
		return nil
	}
	squares := make([]Cell, len(text))
	for i := range squares {
		squares[i] = Cell{Label: strings.TrimPrefix(text[i:i+1], "."), Marked: slices.Equal(mark, []int{i})}
	}
	return &Figure{Grid: &Grid{Rows: slices.Collect(slices.Chunk(squares, sudokuSide)), Sudoku: true}}
}

func isSudoku(lines [][]Cell) bool {
	foreign := func(cell Cell) bool { return !strings.ContainsAny(cell.Label, sudokuCells) }
	square := len(lines) == sudokuSide && len(lines[0]) == sudokuSide
	return square && !slices.ContainsFunc(slices.Concat(lines...), foreign)
}

func rows(elements []value.Value, mark []int) (lines [][]Cell, fits bool) {
	lines = make([][]Cell, len(elements))
	for i, element := range elements {
		var within []int
		if len(mark) > 0 && mark[0] == i {
			within = mark[1:]
		}
		inner, _ := element.([]value.Value)
		lines[i], fits = cells(inner, within)
		if !fits {
			return nil, false
		}
	}
	return lines, true
}

func cells(elements []value.Value, mark []int) (row []Cell, fits bool) {
	if len(elements) > maxRowCells {
		return nil, false
	}
	row = make([]Cell, len(elements))
	for i, element := range elements {
		row[i] = Cell{Label: label(element), Marked: slices.Equal(mark, []int{i})}
		if utf8.RuneCountInString(row[i].Label) > maxLabelRunes {
			return nil, false
		}
	}
	return row, true
}

// label drops the quotes of a single character that can be seen without them.
func label(v value.Value) string {
	if text, ok := v.(string); ok && len(text) == 1 && text != " " && unicode.IsPrint(rune(text[0])) {
		return text
	}
	return value.Format(v)
}
