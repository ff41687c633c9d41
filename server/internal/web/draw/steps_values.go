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
		shown := min(len(cells), maxRowCells)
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
	shown := min(len(cells), maxRowCells)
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
	parts = parts[:min(len(parts), maxGridSide)]
	if missing := slices.Index(parts, 0); missing >= 0 {
		return parts[:missing]
	}
	return parts
}

func (s sketch) isGrid() bool {
	rows := s.gridRows()
	if s.trace.Values[s.now].Kind != trace.Sequence || len(rows) == 0 {
		return false
	}
	first := s.trace.Values[rows[0]]
	// Without a second subscript, strings are words, and two columns are pairs.
	if s.pointers[1] == nil && (first.Kind == trace.String || first.Length <= 2) {
		return false
	}
	unlike := func(index int) bool {
		row := s.trace.Values[index]
		return row.Kind != first.Kind || row.Length != first.Length
	}
	cells := s.cells(rows[0], 0)
	return (first.Kind == trace.Sequence || first.Kind == trace.String) && len(cells) > 0 &&
		!slices.ContainsFunc(rows, unlike) && !slices.ContainsFunc(cells, isLong)
}

func (s sketch) grid() (*Figure, string) {
	v, older := s.trace.Values[s.now], s.trace.Values[s.was].Parts
	length := s.trace.Values[v.Parts[0]].Length
	var rows [][]Cell
	// summaries stand for whole rows, to tell how many are worth drawing.
	var summaries []Cell
	width := 0
	for i, row := range s.gridRows() {
		was := 0
		if i < len(older) {
			was = older[i]
		}
		cells := s.cells(row, was)
		width = min(max(width, shownOf(cells, length, maxGridSide, s.pointers[1])), maxRowCells)
		rows = append(rows, cells)
		summaries = append(summaries, Cell{Label: strconv.Itoa(row), Marked: was != 0 && was != row})
	}
	rows = rows[:shownOf(summaries, v.Length, maxGridSide, s.pointers[0])]
	for i, cells := range rows {
		// A collector may have stopped in the middle of a row.
		for len(cells) < width {
			cells = append(cells, Cell{Label: "…"})
		}
		rows[i] = cells[:width]
		for j := range rows[i] {
			rows[i][j].Crossed = s.pointers[0][i] != "" && s.pointers[1][j] != ""
		}
	}
	figure := &Figure{Grid: &Grid{Rows: rows, RowPointers: s.pointers[0], ColumnPointers: s.pointers[1]}}
	if len(rows) == v.Length && width == length {
		return figure, ""
	}
	return figure, fmt.Sprintf("%d × %d", v.Length, length)
}
