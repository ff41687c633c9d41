package draw

import (
	"fmt"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/duipai-oj/duipai/judge/trace"
)

// minShownCells are drawn of a long array whose rest is all one value, as that of `int a[100005]` is.
const minShownCells = 6

// sketch draws one value of a trace, with the parts marked in which it differs from another.
type sketch struct {
	trace    *trace.Trace
	now, was int
	pointers pointers
}

// draw returns no figure for what reads better as text. whole is the value's size, if only its start is drawn.
func (s sketch) draw() (figure *Figure, whole string) {
	v := s.trace.Values[s.now]
	switch {
	case v.Length == 0:
		return nil, ""
	case v.Kind == trace.String && s.pointers[0] == nil && (v.Length == 1 || v.Length > maxRowCells):
		return nil, ""
	case v.Kind == trace.Map || v.Kind == trace.Record:
		return s.entries()
	case s.isGrid():
		return s.grid()
	}
	cells := s.cells(s.now, s.was)
	switch {
	case len(cells) == 0:
		return nil, ""
	case slices.ContainsFunc(cells, isLong):
		return s.entries()
	case v.Kind == trace.Set:
		shown := untilLastChange(cells)
		return &Figure{Set: cells[:shown]}, partOf(shown, v.Length)
	}
	row := cells[:shownOf(cells, v.Length, maxRowCells, s.pointers[0])]
	for i := range row {
		row[i].Pointers = s.pointers[0][i]
	}
	whole = partOf(len(row), v.Length)
	if past := s.pointers[0][v.Length]; past != "" && whole == "" {
		row = append(row, Cell{Pointers: past, Absent: true})
	}
	return &Figure{Row: row}, whole
}

func isLong(cell Cell) bool { return utf8.RuneCountInString(cell.Label) > maxLabelRunes }

func partOf(shown, length int) string {
	if shown == length {
		return ""
	}
	return strconv.Itoa(length)
}

// shownOf is how many of an array's first cells to draw. It passes most only to reach a pointer or a change.
func shownOf(cells []Cell, length, most int, pointed map[int]string) int {
	if length <= most {
		return len(cells)
	}
	shown := minShownCells
	for i, cell := range cells {
		if i < most && cell.Label != cells[len(cells)-1].Label {
			shown = max(shown, min(i+2, most))
		}
		if cell.Marked || pointed[i] != "" {
			shown = max(shown, i+2)
		}
	}
	return min(shown, len(cells))
}

// untilLastChange is how many members or entries to draw.
func untilLastChange(cells []Cell) int {
	shown := len(cells)
	for shown > maxRowCells && !cells[shown-1].Marked {
		shown--
	}
	return shown
}

// cells are a container's parts or a string's characters.
func (s sketch) cells(now, was int) []Cell {
	v := s.trace.Values[now]
	if v.Kind == trace.String {
		return characters(v.Content, s.trace.Values[was].Content, was != 0)
	}
	cells := make([]Cell, len(v.Parts))
	for i, changed := range s.trace.ChangedParts(was, now) {
		cells[i] = Cell{Label: s.trace.Values[v.Parts[i]].Text, Marked: changed}
	}
	return cells
}

func characters(text, was string, compared bool) []Cell {
	// Languages index other text differently: by bytes, UTF-16 units or characters.
	if utf8.RuneCountInString(text) != len(text) {
		return nil
	}
	cells := make([]Cell, len(text))
	for i := range cells {
		cells[i] = Cell{Label: label(text[i : i+1]), Marked: compared && (i >= len(was) || was[i] != text[i])}
	}
	return cells
}

// entries sets each part beside its key, its name or its index.
func (s sketch) entries() (*Figure, string) {
	v := s.trace.Values[s.now]
	if v.Kind == trace.Set {
		return nil, ""
	}
	cells := s.cells(s.now, s.was)
	shown := untilLastChange(cells)
	if v.Kind == trace.Sequence {
		shown = shownOf(cells, v.Length, maxRowCells, s.pointers[0])
	}
	if shown == 0 {
		return nil, ""
	}
	entries := make([]Entry, shown)
	for i := range entries {
		entries[i] = Entry{Key: Cell{Label: strconv.Itoa(i), Pointers: s.pointers[0][i]}, Value: cells[i]}
		if v.Keys != nil {
			entries[i].Key = Cell{Label: s.trace.Values[v.Keys[i]].Text}
		}
	}
	return &Figure{Entries: entries}, partOf(shown, v.Length)
}

// gridRows are the first rows that were recorded.
func (s sketch) gridRows() []int {
	parts := s.trace.Values[s.now].Parts
	parts = parts[:min(len(parts), maxRowCells)]
	if missing := slices.Index(parts, 0); missing >= 0 {
		return parts[:missing]
	}
	return parts
}

// longestRow is the length of the longest of the first rows.
func (s sketch) longestRow() (length int) {
	for _, row := range s.gridRows() {
		length = max(length, s.trace.Values[row].Length)
	}
	return length
}

func (s sketch) isGrid() bool {
	if s.trace.Values[s.now].Kind != trace.Sequence {
		return false
	}
	// Without a second subscript, strings are words, and two columns are pairs.
	subscripted := s.pointers[1] != nil
	isUnfit := func(index int) bool {
		row, cells := s.trace.Values[index], s.cells(index, 0)
		if row.Kind == trace.String {
			return !subscripted || len(cells) < len(row.Content)
		}
		return row.Kind != trace.Sequence || slices.ContainsFunc(cells, isLong)
	}
	length := s.longestRow()
	return (length > 2 || length > 0 && subscripted) && !slices.ContainsFunc(s.gridRows(), isUnfit)
}

func (s sketch) grid() (*Figure, string) {
	v, older := s.trace.Values[s.now], s.trace.Values[s.was].Parts
	var rows [][]Cell
	// summaries stand for whole rows, to tell how many are worth drawing.
	var summaries []Cell
	width := 1
	for i, row := range s.gridRows() {
		was := 0
		if i < len(older) {
			was = older[i]
		}
		cells := s.cells(row, was)
		if s.was != 0 && i >= s.trace.Values[s.was].Length {
			markAll(cells)
		}
		shown := shownOf(cells, s.trace.Values[row].Length, maxGridSide, s.pointers[1])
		width = max(width, min(shown, maxRowCells))
		rows = append(rows, cells)
		summaries = append(summaries, Cell{Label: strconv.Itoa(row), Marked: was != 0 && was != row})
	}
	rows = rows[:shownOf(summaries, v.Length, maxGridSide, s.pointers[0])]
	for i := range rows {
		rows[i] = fitted(rows[i], s.trace.Values[v.Parts[i]].Length, width)
		for j := range rows[i] {
			rows[i][j].Crossed = s.pointers[0][i] != "" && s.pointers[1][j] != ""
		}
	}
	figure := &Figure{Grid: &Grid{Rows: rows, RowPointers: s.pointers[0], ColumnPointers: s.pointers[1]}}
	if len(rows) == v.Length && width == s.longestRow() {
		return figure, ""
	}
	return figure, fmt.Sprintf("%d × %d", v.Length, s.longestRow())
}

func markAll(cells []Cell) {
	for i := range cells {
		cells[i].Marked = true
	}
}

// fitted gives a row of some length a grid's width. A collector may have stopped in the middle of it.
func fitted(cells []Cell, length, width int) []Cell {
	for len(cells) < min(length, width) {
		cells = append(cells, Cell{Label: "…"})
	}
	for len(cells) < width {
		cells = append(cells, Cell{Absent: true})
	}
	return cells[:width]
}
