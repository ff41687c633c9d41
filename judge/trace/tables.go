package trace

import (
	"encoding/binary"
	"encoding/json"
)

// table holds each row once.
type table[Row any] struct {
	rows    []Row
	indices map[string]int
	// bytes is the size of the rows as JSON.
	bytes int
}

func (t *table[Row]) add(key []byte, row Row) int {
	if t.indices == nil {
		t.indices = map[string]int{}
	}
	t.indices[string(key)] = len(t.rows)
	t.rows = append(t.rows, row)
	t.bytes += len(encode(row))
	return len(t.rows) - 1
}

// intern is for a row that has no cheaper key than its JSON.
func (t *table[Row]) intern(row Row) int {
	key := encode(row)
	if index, found := t.indices[string(key)]; found {
		return index
	}
	return t.add(key, row)
}

func encode(row any) []byte {
	encoded, _ := json.Marshal(row) // Rows hold only numbers and text.
	return encoded
}

// tables are what steps refer to.
type tables struct {
	values table[Value]
	frames table[Frame]
	heaps  table[[]Node]
	// textBytes is the size of each value's text as JSON.
	textBytes []int
	key       []byte
}

// leftOut is the index of the value that stands for whatever passed a limit.
const leftOut = 0

func newTables() *tables {
	t := &tables{}
	t.internValue(Value{Text: ellipsis}, "")
	return t
}

func (t *tables) full() bool { return t.values.bytes+t.frames.bytes+t.heaps.bytes > MaxBytes }

// internValue writes the text of a container, and only of a new one. A record's text begins with its type's name.
func (t *tables) internValue(v Value, typeName string) int {
	key := t.key[:0]
	for _, text := range []string{string(v.Kind), v.Text, v.Content, typeName} {
		key = append(binary.AppendVarint(key, int64(len(text))), text...)
	}
	for _, numbers := range [][]int{{v.Length, v.Node}, v.Keys, v.Parts} {
		for _, number := range numbers {
			key = binary.AppendVarint(key, int64(number))
		}
	}
	t.key = key
	if index, found := t.values.indices[string(key)]; found {
		return index
	}
	if v.Kind != Scalar && v.Kind != Pointer {
		v.Text = spell(v, typeName, t.values.rows)
	}
	t.textBytes = append(t.textBytes, len(encode(v.Text)))
	return t.values.add(key, v)
}
