package constraint

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/duipai-oj/duipai/judge/value"
)

// Reach notes which of the bounds some input attains.
type Reach struct {
	model  *model
	survey *survey
}

// NewReach returns a Reach that has seen no input.
func (d *Set) NewReach() *Reach {
	s := d.model.newSurvey()
	s.doubles = map[attainedDouble]bool{}
	return &Reach{d.model, s}
}

// Add counts an input, as far as it is within bounds.
func (r *Reach) Add(in value.Input) {
	m := r.model
	_ = r.survey.args(m.scopes[0], in.Args)
	for _, call := range in.Calls {
		_ = r.survey.args(m.scopes[m.scopeOf(call.Method)], call.Args)
	}
	if m.calls != nil {
		r.survey.see(m.calls, int64(len(in.Calls)))
	}
}

// Missed lists the bounds that no input attains, such as "nums.length = 1000" or "get: key = 0".
func (r *Reach) Missed() []string {
	var missed []string
	demand := func(attained bool, scope int, name string, bound any) {
		if scope > 0 {
			name = r.model.signature.Methods[scope-1].Name + ": " + name
		}
		if !attained {
			missed = append(missed, fmt.Sprint(name, " = ", bound))
		}
	}
	demandEnds := func(q *quantity) {
		seen := r.survey.seen[q.id]
		demand(seen != unseen && seen.lo == q.stated.lo, q.scope, q.name, q.stated.lo)
		demand(seen != unseen && seen.hi == q.stated.hi, q.scope, q.name, q.stated.hi)
	}
	for _, n := range r.model.shapes {
		if q := cmp.Or(n.length, n.number); q != nil {
			demandEnds(q)
		}
		if n.Type.Kind == value.KindDouble {
			demand(r.survey.doubles[attainedDouble{n, n.Low}], n.scope, n.Name, n.Low)
			demand(r.survey.doubles[attainedDouble{n, n.High}], n.scope, n.Name, n.High)
		}
	}
	if r.model.calls != nil {
		demandEnds(r.model.calls)
	}
	return slices.Compact(missed)
}
