// Package sample makes small random inputs from declared bounds alone. They
// respect those bounds where they can, but know nothing of a problem's rules.
package sample

import (
	"cmp"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
)

// Blank is the character of an empty cell.
const Blank = "."

// HasBlank tells the signs of a board from the alphabet of a text, in which a full stop is only a full stop.
func HasBlank(alphabet string) bool {
	return strings.Contains(alphabet, Blank) && !strings.ContainsAny(alphabet, " a")
}

// sampler makes one input. Its numbers come from one narrow window, so that
// ties and near misses are common, with the bounds themselves mixed in.
type sampler struct {
	r *gen.Rand
	// size is the most elements that a sequence gets beyond its least.
	size int
	// width is the window's, and anchor says where it lies: -1 at the lower bound, 1 at the upper, 0 around zero.
	width, anchor int
	extremes      float64
	// cells is how many characters of a board are still to be filled, of cellsLeft.
	cells, cellsLeft int
}

// Input makes an input of about size values.
func Input(bounds problem.Bounds, r *gen.Rand, size int) value.Input {
	s := sampler{r: r, size: size, width: gen.Pick(r, 1, 2, 3, 5, 10, 15, 100, 1<<40), anchor: gen.Pick(r, 0, 0, 0, -1, 1), extremes: gen.Pick(r, 0, 0, 0.3)}
	in := value.Input{Args: s.args(bounds.Params)}
	if len(bounds.Methods) > 0 {
		for range s.length(bounds.MinCalls, bounds.MaxCalls) {
			method := gen.Pick(r, bounds.Methods...)
			in.Calls = append(in.Calls, value.Call{Method: method.Name, Args: s.args(method.Params)})
		}
	}
	return in
}

func (s *sampler) args(params problem.Params) []value.Value {
	args := make([]value.Value, len(params))
	for i, param := range params {
		s.cells, s.cellsLeft = s.size, fixedCells(param.Shape)
		args[i] = s.value(param.Shape)
	}
	return args
}

// fixedCells counts the characters that a shape has at least.
func fixedCells(shape problem.Shape) int {
	switch shape.Type.Kind {
	case value.KindArray:
		return shape.MinLen * fixedCells(*shape.Elem)
	case value.KindString:
		return shape.MinLen
	default:
		return 1
	}
}

func (s *sampler) length(least, most int) int {
	return s.r.Between(least, gen.Clamp(s.size, least, most))
}

func (s *sampler) value(shape problem.Shape) value.Value {
	switch shape.Type.Kind {
	case value.KindInt, value.KindLong:
		return s.integer(shape.Min, shape.Max)
	case value.KindDouble:
		near := float64(s.r.Between(-4*min(s.width, 100), 4*min(s.width, 100))) / 4
		return min(max(near, shape.Low), shape.High)
	case value.KindBool:
		return s.r.Chance(0.5)
	case value.KindChar:
		return s.character(shape.Alphabet)
	case value.KindString:
		var text strings.Builder
		for range s.length(shape.MinLen, shape.MaxLen) {
			text.WriteString(s.character(shape.Alphabet))
		}
		return text.String()
	case value.KindTree:
		return s.tree(s.elements(shape))
	default:
		return s.elements(shape)
	}
}

func (s *sampler) integer(lo, hi int64) int64 {
	if s.r.Chance(s.extremes) {
		return gen.Pick(s.r, lo, hi)
	}
	// Unsigned, as the span of a long does not fit in one.
	span := min(uint64(s.width), uint64(hi-lo))
	offset := int64(s.r.Uint64N(span + 1))
	switch half := int64(span / 2); {
	case s.anchor < 0 || s.anchor == 0 && lo > -half:
		return lo + offset
	case s.anchor > 0 || hi < int64(span)-half:
		return hi - offset
	default:
		return offset - half
	}
}

func (s *sampler) character(alphabet string) string {
	if HasBlank(alphabet) && s.cellsLeft > 0 {
		filled := s.r.IntN(s.cellsLeft) < s.cells
		if s.cellsLeft--; !filled {
			return Blank
		}
		s.cells--
		alphabet = cmp.Or(strings.ReplaceAll(alphabet, Blank, ""), Blank)
	}
	letters := []rune(cmp.Or(alphabet, "abcdefghijklmnopqrstuvwxyz"))
	return string(letters[s.integer(0, int64(len(letters)-1))])
}

func (s *sampler) elements(shape problem.Shape) []value.Value {
	elements, seen := []value.Value{}, map[string]bool{}
	for range s.length(shape.MinLen, shape.MaxLen) {
		element := s.value(*shape.Elem)
		if text := value.Format(element); !shape.Unique || !seen[text] {
			elements, seen[text] = append(elements, element), true
		}
	}
	if shape.Ascending {
		slices.SortFunc(elements, func(a, b value.Value) int { return cmp.Compare(a.(int64), b.(int64)) })
	}
	return elements
}

// tree hangs each value from a random free place.
func (s *sampler) tree(values []value.Value) []value.Value {
	var root *value.TreeNode
	free := []**value.TreeNode{&root}
	for _, v := range values {
		at, node := s.r.IntN(len(free)), &value.TreeNode{Val: int(v.(int64))}
		*free[at] = node
		free[at] = &node.Left
		free = append(free, &node.Right)
	}
	return root.LevelOrder()
}
