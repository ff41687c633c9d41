package constraint

import (
	"cmp"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

// Validate returns a phrase.Text naming the first constraint that in breaks. in must have the signature's types.
// A nil Set demands nothing.
func (d *Set) Validate(in value.Input) error {
	if d == nil {
		return nil
	}
	m := d.model
	s := m.newSurvey()
	if d.Calls != nil && !s.see(m.calls, int64(len(in.Calls))) {
		return phrase.New("there are %d calls after the constructor, but there must be %s",
			"构造之后有 %d 次调用，但次数必须%s", len(in.Calls), Between(d.Calls.MinLen(), d.Calls.MaxLen()))
	}
	if err := m.validateScope(0, in.Args, s); err != nil {
		return err
	}
	for i, call := range in.Calls {
		if err := m.validateScope(m.scopeOf(call.Method), call.Args, s); err != nil {
			return phrase.New("calls[%d], %s: %s", "calls[%d]（%s）：%s", i+1, call.Method, phrase.Of(err))
		}
	}
	return m.validateWhole(s)
}

// validateScope checks the arguments of one call, and then how they relate to each other and to the constructor's.
func (m *model) validateScope(scope int, args []value.Value, s *survey) error {
	params := m.scopes[scope]
	for _, param := range params {
		for n := param; n != nil; n = n.Elem {
			if q := cmp.Or(n.length, n.number); q != nil {
				s.seen[q.id] = unseen
			}
		}
	}
	if err := s.args(params, args); err != nil {
		return err
	}
	for _, param := range params {
		for n := param; n.length != nil; n = n.Elem {
			if lengths := s.seen[n.length.id]; n.length.uniform && lengths.lo < lengths.hi {
				found := phrase.New("%s is both %d and %d", "%s 既有 %d 又有 %d", n.length.name, lengths.lo, lengths.hi)
				return broken(n.uniformRule(), found)
			}
		}
	}
	for _, l := range m.links {
		small, large := s.seen[l.small.id], s.seen[l.large.id]
		if l.scope() != scope || small == unseen || large == unseen {
			continue
		}
		if excess := compareSum(small.hi, l.gap, large.lo); excess > 0 || l.equal && excess < 0 {
			return broken(l.rule(), both(l.small, small.hi, l.large, large.lo))
		}
	}
	return nil
}

func (m *model) validateWhole(s *survey) error {
	for _, t := range m.totals {
		// Where there are no rows, their length counts as 0.
		a, b := max(s.seen[t.a.id].hi, 0), max(s.seen[t.b.id].hi, 0)
		if got := t.of(a, b); got < float64(t.lo) || got > float64(t.hi) {
			return broken(t.rule(), both(t.a, a, t.b, b))
		}
	}
	for _, limit := range m.sums {
		var got int64
		for _, part := range limit.parts {
			got += s.added[part.id]
		}
		if got > limit.most {
			return broken(m.inScope(limit.scope, limit.rule()), phrase.New("the total is %d", "总和为 %d", got))
		}
	}
	return nil
}

func broken(rule, found phrase.Text) error {
	return phrase.New("%s, which breaks this rule: %s", "%s，违反了这条规则：%s", found, rule)
}

func both(a *quantity, x int64, b *quantity, y int64) phrase.Text {
	return phrase.New("%s is %d and %s is %d", "%s 为 %d 而 %s 为 %d", a.name, x, b.name, y)
}
