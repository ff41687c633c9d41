package constraint

import (
	"math"
	"slices"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

// exactInDouble is the greatest integer that a language with only doubles can be given.
const exactInDouble = 1 << 53

var anyLong = span{math.MinInt64, math.MaxInt64}

func (s span) isBig() bool { return s.lo < -exactInDouble || s.hi > exactInDouble }

func (m *model) isResult(t term) bool {
	return t.name == "result" && t.field == "" && !m.isParam(t.name)
}

// boundResult bounds the longs that the scopes return. That is a promise which
// decides their type in JavaScript, and no demand on the input.
func (m *model) boundResult(scopes []int, b bound) error {
	allowed, within := b.integers(anyLong)
	if !within {
		return beyondLong("result")
	}
	bounded := false
	for _, scope := range scopes {
		promised, returnsLongs := m.results[scope]
		if !returnsLongs {
			continue
		}
		promised = span{max(promised.lo, allowed.lo), min(promised.hi, allowed.hi)}
		if promised.lo > promised.hi {
			return contradiction()
		}
		m.results[scope], bounded = promised, true
	}
	if !bounded {
		return phrase.New("only a result of type long takes a bound; move this line to the statement",
			"只有 long 类型的返回值才能限定范围；请把这一行移到题面中")
	}
	return nil
}

// signatureWithBigLongs marks all methods alike: they share the class's state, so they must agree on what a long is.
func (m *model) signatureWithBigLongs() value.Signature {
	big := slices.ContainsFunc(m.quantities, func(q *quantity) bool { return q.stated.isBig() })
	for _, promised := range m.results {
		big = big || promised.isBig()
	}
	s := m.signature
	s.BigLongs, s.Methods = big, slices.Clone(s.Methods)
	for i := range s.Methods {
		s.Methods[i].BigLongs = big
	}
	return s
}
