package constraint

import (
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/phrase"
)

// Within reports whether every input of d is also one of original, which must have the same signature. If that
// cannot be shown, it returns the first constraint of original that d does not keep, as Describe words it.
func (d *Set) Within(original *Set) (lost phrase.Text, within bool) {
	for _, c := range original.model.clauses() {
		if !c.keptBy(d.model) {
			return c.text, false
		}
	}
	return phrase.Text{}, true
}

// Two models of one signature number their quantities and their shapes alike.

func (q *quantity) in(m *model) *quantity { return m.quantities[q.id] }

func (n *Shape) in(m *model) *Shape {
	if n.parent == nil {
		return m.scopes[n.scope][n.param]
	}
	return n.parent.in(m).Elem
}

func (q *quantity) keptBy(m *model) bool {
	other := q.in(m).stated
	return other.lo >= q.stated.lo && other.hi <= q.stated.hi
}

func (q *quantity) uniformityKeptBy(m *model) bool {
	other := q.in(m)
	return other.isSingle() || other.stated.width() == 0
}

func (n *Shape) valuesKeptBy(m *model) bool {
	other := n.in(m)
	return other.Low >= n.Low && other.High <= n.High && strings.Trim(other.Alphabet, n.Alphabet) == ""
}

func (n *Shape) orderKeptBy(m *model) bool {
	other := n.in(m)
	return other.order == n.order || other.MaxLen() < 2
}

func (n *Shape) distinctnessKeptBy(m *model) bool {
	other := n.in(m)
	return other.Distinct || other.MaxLen() < 2
}

// isAlwaysIn reports whether every call of the scope can see a value of q.
func (q *quantity) isAlwaysIn(scope int) bool {
	return q.shape == nil || (q.scope == 0 || q.scope == scope) && q.shape.fewest() > 0
}

func (l link) keptBy(m *model) bool {
	small, large := l.small.in(m), l.large.in(m)
	// The model's own system will not do: a ≤ nums[i] ≤ b says nothing of a and b when nums is empty.
	isThere := func(q *quantity) bool { return q == small || q == large || q.isAlwaysIn(l.scope()) }
	s, r := newSystem(len(m.quantities)), make(ranges, len(m.quantities))
	for id, q := range m.quantities {
		r[id] = q.stated
	}
	for _, known := range m.links {
		if !isThere(known.small) || !isThere(known.large) {
			continue
		}
		s.tie(r, known.small, known.large, known.gap)
		if known.equal {
			s.tie(r, known.large, known.small, -known.gap)
		}
	}
	follows := func(a, b *quantity, gap int64) bool {
		return s[b.id][a.id] <= -gap || compareSum(a.stated.hi, gap, b.stated.lo) <= 0
	}
	return follows(small, large, l.gap) && (!l.equal || follows(large, small, -l.gap))
}

func (t total) keptBy(m *model) bool {
	a, b := t.a.in(m), t.b.in(m)
	least := func(q *quantity) int64 {
		if !q.isAlwaysIn(0) {
			return 0
		}
		return q.stated.lo
	}
	lo, hi := t.of(least(a), least(b)), t.of(a.stated.hi, b.stated.hi)
	for _, known := range m.totals {
		if known.product == t.product && (known.a == a && known.b == b || known.a == b && known.b == a) {
			lo, hi = max(lo, float64(known.lo)), min(hi, float64(known.hi))
		}
	}
	return lo >= float64(t.lo) && hi <= float64(t.hi)
}

func (s sum) keptBy(m *model) bool {
	covers := func(known sum) bool {
		isLeftOut := func(part *quantity) bool { return !slices.Contains(known.parts, part.in(m)) }
		return known.most <= s.most && !slices.ContainsFunc(s.parts, isLeftOut)
	}
	greatest := func(q *quantity) int64 { return q.in(m).stated.hi }
	return slices.ContainsFunc(m.sums, covers) || m.greatestSum(s, greatest) <= float64(s.most)
}
