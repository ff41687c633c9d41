package constraint

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/phrase"
)

// sum bounds the total of some lengths, over all the rows and all the calls of an input.
type sum struct {
	parts []*quantity
	most  int64
	// scope is 0 unless the line names a method.
	scope int
}

var sumAtMost = regexp.MustCompile(`(?i)^(?:sum\((.+)\)|(?:the )?sum of (?:all )?(.+?)|(.+?)\s*的?(?:总和|之和))\s*(<=?.+)$`)

// withoutSum turns a bound on a sum into the same bound on each of its parts, which follows from it.
func withoutSum(text string) (string, bool) {
	match := sumAtMost.FindStringSubmatch(text)
	if match == nil {
		return text, false
	}
	parts := strings.NewReplacer(" and ", ", ", "和", ", ").Replace(match[1] + match[2] + match[3])
	return parts + " " + match[4], true
}

func notASum() error {
	return phrase.New("a sum can only keep lengths below a number; write a line like sum(words[i].length) <= 10^5",
		"求和只能用于限定长度之和的上界；请参照 sum(words[i].length) <= 10^5 的写法")
}

func (m *model) addSum(c constraint) error {
	groups := c.chain.groups
	if len(groups) != 2 || len(groups[1]) != 1 || groups[1][0].terms != nil || len(m.sums) == maxLinks {
		return notASum()
	}
	limit := bound{limit: groups[1][0].constant, isHigh: true, strict: c.chain.relations[0] == "<"}
	allowed, _ := limit.integers(span{0, math.MaxInt64})
	s := sum{most: allowed.hi}
	if len(c.scopes) == 1 {
		s.scope = c.scopes[0]
	}
	for _, part := range groups[0] {
		part = m.expand(part)
		if !part.isBareTerm() {
			return notASum()
		}
		places, err := m.resolve(part.terms[0], c.scopes)
		if err != nil {
			return err
		}
		for _, p := range places {
			if p.shape == nil || p.quantity == nil || !p.quantity.isLength {
				return notASum()
			}
			if !slices.Contains(s.parts, p.quantity) {
				s.parts = append(s.parts, p.quantity)
			}
		}
	}
	m.sums = append(m.sums, s)
	return nil
}

// withinSums reports whether every sum holds when each length is the least in r.
func (m *model) withinSums(r ranges) bool {
	least := func(q *quantity) int64 { return r[q.id].lo }
	return !slices.ContainsFunc(m.sums, func(s sum) bool { return m.greatestSum(s, least) > float64(s.most) })
}

// greatestSum is what s comes to if all rows have the given lengths, and every call adds as much as one can.
func (m *model) greatestSum(s sum, length func(*quantity) int64) float64 {
	byScope := make([]float64, len(m.scopes))
	for _, part := range s.parts {
		all := 1.0
		for n := part.shape; n != nil; n = n.parent {
			all *= float64(length(n.length))
		}
		byScope[part.scope] += all
	}
	if m.calls == nil {
		return byScope[0]
	}
	return byScope[0] + float64(length(m.calls))*slices.Max(byScope[1:])
}
