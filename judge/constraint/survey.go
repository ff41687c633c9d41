package constraint

import (
	"fmt"
	"math"
	"strings"
	"unicode/utf8"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

// survey checks values against their own shapes, and measures their quantities on the way.
type survey struct {
	// seen holds the least and the greatest of each quantity, or is unseen.
	seen ranges
	// added holds the total of each length.
	added []int64
	// doubles, unless it is nil, holds the bounds of doubles that were attained.
	doubles map[attainedDouble]bool
}

type attainedDouble struct {
	shape *Shape
	bound float64
}

var unseen = span{math.MaxInt64, math.MinInt64}

func (m *model) newSurvey() *survey {
	s := &survey{seen: make(ranges, len(m.quantities)), added: make([]int64, len(m.quantities))}
	for id := range s.seen {
		s.seen[id] = unseen
	}
	return s
}

// see reports whether x is within the bounds of q, and records it if so.
func (s *survey) see(q *quantity, x int64) bool {
	if x < q.stated.lo || x > q.stated.hi {
		return false
	}
	seen := &s.seen[q.id]
	seen.lo, seen.hi = min(seen.lo, x), max(seen.hi, x)
	return true
}

// breach gathers its indexes on the way out, so that valid input builds no paths.
type breach struct {
	indexes string
	what    phrase.Text
}

func (b *breach) at(index int) *breach {
	b.indexes = fmt.Sprintf("[%d]%s", index, b.indexes)
	return b
}

func outside(got any, wanted phrase.Text) *breach {
	return &breach{what: phrase.New("is %v, but must be %s", "为 %v，但必须%s", got, wanted)}
}

func repeated(got value.Value, first int) *breach {
	return &breach{what: phrase.New("is %s, as at index %d, but the values must be distinct",
		"为 %s，与下标 %d 处相同，但各值必须互不相同", abbreviated(got), first)}
}

func disordered(got, previous value.Value, wanted order) *breach {
	return &breach{what: phrase.New("is %s, after %s, but the values must be sorted in %s order",
		"为 %s，排在 %s 之后，但各值必须按%s顺序排列", abbreviated(got), abbreviated(previous), wanted.name())}
}

func abbreviated(v value.Value) string { return value.Abbreviate(value.Format(v)) }

func (s *survey) args(params []*Shape, args []value.Value) error {
	for i, param := range params {
		if b := s.value(param, args[i]); b != nil {
			return phrase.New("%s%s %s", "%s%s %s", param.Name, b.indexes, b.what)
		}
	}
	return nil
}

func (s *survey) value(n *Shape, v value.Value) *breach {
	switch v := v.(type) {
	case int64:
		if !s.see(n.number, v) {
			return outside(v, Between(n.Min(), n.Max()))
		}
	case float64:
		// Written as a negation so that NaN, which fails every comparison, is refused.
		if !(v >= n.Low && v <= n.High) {
			return outside(v, Between(n.Low, n.High))
		}
		if s.doubles != nil && (v == n.Low || v == n.High) {
			s.doubles[attainedDouble{n, v}] = true
		}
	case string:
		if n.Elem != nil {
			return s.text(n, v)
		}
		r, _ := utf8.DecodeRuneInString(v)
		return checkCharacter(n, r)
	case []value.Value:
		return s.sequence(n, v)
	}
	return nil
}

func (s *survey) length(n *Shape, length int) *breach {
	if !s.see(n.length, int64(length)) {
		return &breach{what: phrase.New("has length %d, but its length must be %s", "的长度为 %d，但长度必须%s",
			length, Between(n.MinLen(), n.MaxLen()))}
	}
	s.added[n.length.id] += int64(length)
	return nil
}

func checkCharacter(n *Shape, r rune) *breach {
	if strings.ContainsRune(n.Alphabet, r) {
		return nil
	}
	return outside(value.Format(string(r)), phrase.New("one of %s", "是 %s 之一", describeAlphabet(n.Alphabet)))
}

// text may count in bytes, since all that comes before a breach is ASCII.
func (s *survey) text(n *Shape, text string) *breach {
	if b := s.length(n, utf8.RuneCountInString(text)); b != nil {
		return b
	}
	for i, r := range text {
		if b := checkCharacter(n.Elem, r); b != nil {
			return b.at(i)
		}
		if n.order != unordered && i > 0 && n.order.compare(text[i-1:i], text[i:i+1]) > 0 {
			return disordered(text[i:i+1], text[i-1:i], n.order).at(i)
		}
		// The search is short, since a repeat comes before the alphabet runs out.
		if n.Distinct && strings.ContainsRune(text[:i], r) {
			return repeated(string(r), strings.IndexRune(text, r)).at(i)
		}
	}
	return nil
}

func (s *survey) sequence(n *Shape, elements []value.Value) *breach {
	isTree := n.Type.Kind == value.KindTree
	length := len(elements)
	if isTree {
		length = countNodes(elements)
	}
	if b := s.length(n, length); b != nil {
		return b
	}
	firstAt := map[string]int{}
	for i, element := range elements {
		if b := s.value(n.Elem, element); b != nil {
			return b.at(i)
		}
		if n.order != unordered && !isTree && i > 0 && n.order.compare(elements[i-1], element) > 0 {
			return disordered(element, elements[i-1], n.order).at(i)
		}
		if n.Distinct && element != nil {
			text := value.Format(element)
			if first, isRepeat := firstAt[text]; isRepeat {
				return repeated(element, first).at(i)
			}
			firstAt[text] = i
		}
	}
	if isTree && n.order != unordered && !isSearchTree(elements) {
		return &breach{what: phrase.New("must be a binary search tree", "必须是二叉搜索树")}
	}
	return nil
}

func countNodes(levelOrder []value.Value) int {
	nodes := 0
	for _, element := range levelOrder {
		if element != nil {
			nodes++
		}
	}
	return nodes
}
