package trace

import (
	"unicode/utf8"

	"github.com/duipai-oj/duipai/judge/internal/observe"
)

const (
	maxNesting = 6
	// maxVisits bounds the work on one step. It is more than a collector writes, since objects can be shared.
	maxVisits = 4 * observe.MaxValues
	maxLength = 1 << 40
)

// state turns the values of one step into rows of the tables.
type state struct {
	*reader
	objects map[string]observe.Value
	// open has the objects that are being read, and done the index of each that has been.
	open map[string]bool
	done map[visit]int
	// nodes has each object that has been looked at, and nil for one that is no node.
	nodes map[string]*node
	// pointedAt has the keys of the nodes that values point at.
	pointedAt []string
	// visits counts the values that were read, and walked the nodes that were spelled out.
	visits, walked int
}

type visit struct {
	key     string
	nesting int
}

func (r *reader) newState(objects map[string]observe.Value) *state {
	return &state{
		reader: r, objects: objects, open: map[string]bool{}, done: map[visit]int{}, nodes: map[string]*node{},
	}
}

// value returns the index of a value that lies within so many others.
func (s *state) value(v observe.Value, nesting int) int {
	s.visits++
	// A variable's own number is always shown, however large its neighbours are.
	if nesting > maxNesting || nesting > 0 && s.visits > maxVisits || s.full() {
		return leftOut
	}
	switch {
	case v.Text != nil:
		return s.scalar(*v.Text)
	case v.String != nil:
		return s.text(*v.String, v.Length)
	case v.Ref != "":
		return s.object(v.Ref, nesting)
	case v.Entries != nil:
		return s.entries(v, nesting)
	case v.Items != nil:
		return s.items(v, nesting)
	case v.Fields != nil || v.Type != "":
		return s.fields(v, nesting)
	case v.Null:
		return s.scalar("null")
	default:
		return leftOut
	}
}

func (s *state) scalar(text string) int {
	return s.internValue(Value{Text: oneLine(text, MaxTextBytes)}, "")
}

func (s *state) text(content string, length int) int {
	count := 0
	for at := range content {
		if count == observe.MaxTextRunes {
			length = max(length, utf8.RuneCountInString(content))
			content = content[:at]
			break
		}
		count++
	}
	return s.internValue(Value{Kind: String, Content: content, Length: wholeLength(length, count)}, "")
}

func wholeLength(reported, written int) int { return min(max(reported, written), maxLength) }

func (s *state) object(key string, nesting int) int {
	object, known := s.objects[key]
	if !known || s.open[key] || object.Ref != "" {
		return leftOut
	}
	if index, found := s.done[visit{key, nesting}]; found {
		return index
	}
	s.open[key] = true
	defer delete(s.open, key)
	var index int
	if n, isNode := s.node(key); isNode {
		index = s.pointer(n, nesting)
	} else {
		index = s.value(object, nesting)
	}
	s.done[visit{key, nesting}] = index
	return index
}

// room is how many of a container's parts are read.
func (s *state) room(written int) int {
	return max(0, min(written, observe.MaxItems, maxVisits-s.visits))
}

func (s *state) items(v observe.Value, nesting int) int {
	read := Value{Kind: Sequence, Length: wholeLength(v.Length, len(v.Items))}
	if v.Unordered {
		read.Kind = Set
	}
	for _, item := range v.Items[:s.room(len(v.Items))] {
		read.Parts = append(read.Parts, s.value(item, nesting+1))
	}
	return s.internValue(read, "")
}

func (s *state) entries(v observe.Value, nesting int) int {
	read := Value{Kind: Map, Length: wholeLength(v.Length, len(v.Entries))}
	for _, entry := range v.Entries[:s.room(len(v.Entries))] {
		read.Keys = append(read.Keys, s.value(entry[0], nesting+1))
		read.Parts = append(read.Parts, s.value(entry[1], nesting+1))
	}
	return s.internValue(read, "")
}

func (s *state) fields(v observe.Value, nesting int) int {
	read := Value{Kind: Record, Length: len(v.Fields)}
	for _, field := range v.Fields[:s.room(len(v.Fields))] {
		read.Keys = append(read.Keys, s.scalar(start(field.Name, maxNameBytes)))
		read.Parts = append(read.Parts, s.value(field.Value, nesting+1))
	}
	return s.internValue(read, oneLine(v.Type, maxNameBytes))
}
