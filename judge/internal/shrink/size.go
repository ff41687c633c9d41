package shrink

import (
	"cmp"
	"math"
	"strings"

	"github.com/duipai-oj/duipai/judge/constraint"
	"github.com/duipai-oj/duipai/judge/value"
)

// Size orders inputs by how hard they are to trace by hand.
type Size struct {
	// Values counts numbers, calls, and characters other than an empty cell's.
	Values int
	// parts counts every element, so that dropping an empty row is progress too.
	parts int
	// magnitude sums how far each value is from the simplest of its type.
	magnitude float64
	board     bool
}

// Less reports whether s is the simpler.
func (s Size) Less(other Size) bool { return s.Compare(other) < 0 }

// Compare orders sizes, the simplest first.
func (s Size) Compare(other Size) int {
	return cmp.Or(
		cmp.Compare(s.Values, other.Values), cmp.Compare(s.parts, other.parts), cmp.Compare(s.magnitude, other.magnitude))
}

// Measure returns the size of an input. bounds may be nil.
func Measure(bounds *constraint.Set, in value.Input) Size {
	size := Size{Values: len(in.Calls), board: hasBoard(bounds)}
	size.add(in.Args)
	for _, call := range in.Calls {
		size.add(call.Args)
	}
	return size
}

func (s *Size) add(v value.Value) {
	s.parts++
	switch v := v.(type) {
	case []value.Value:
		for _, element := range v {
			s.add(element)
		}
	case string:
		s.parts += len(v)
		if s.board {
			v = strings.ReplaceAll(v, constraint.Blank, "")
		}
		for _, r := range v {
			s.Values++
			s.magnitude += float64(strangeness(r))
		}
	case value.Text:
		// Words are counted at the start alone, and the rest by its length.
		head, _ := v.Head(1 << 12)
		s.Values += len(strings.Fields(head)) + (int(v.Size())-len(head))/4
		s.parts += len(head)
	case int64:
		s.addNumber(float64(v))
	case float64:
		s.addNumber(v)
		if v != math.Trunc(v) {
			s.magnitude += float64(len(value.Format(v)))
		}
	case bool:
		if s.Values++; v {
			s.magnitude++
		}
	}
}

func (s *Size) addNumber(n float64) {
	s.Values++
	// Of two numbers as far from zero, the positive is the simpler.
	s.magnitude += max(n, 0.5-n)
}
