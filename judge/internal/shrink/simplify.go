package shrink

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/duipai-oj/duipai/judge/constraint"
	"github.com/duipai-oj/duipai/judge/value"
)

// simplest is the value of a scalar's shape that is nearest to zero or to nothing.
func simplest(p *part) value.Value {
	switch p.scalar.(type) {
	case int64:
		return min(max(0, p.shape.Min()), p.shape.Max())
	case float64:
		return min(max(0, p.shape.Low), p.shape.High)
	case bool:
		return false
	}
	if p.shape.IsCell() {
		return constraint.Blank
	}
	return string(slices.MinFunc([]rune(p.shape.Alphabet), byStrangeness))
}

func (s *shrinker) unsimplified() []*part {
	return s.root.find(func(p *part) bool { return p.scalar != nil && p.scalar != simplest(p) })
}

func setEach(parts []*part, to func(*part) value.Value) []edit {
	edits := make([]edit, len(parts))
	for i, p := range parts {
		edits[i] = setScalar(p, to(p))
	}
	return edits
}

// simplifyInBulk makes ever shorter runs of values the simplest, which is what empties a board.
func (s *shrinker) simplifyInBulk() {
	for run := len(s.unsimplified()); run >= 1 && !s.stopped(); run /= 2 {
		for chunk := range slices.Chunk(s.unsimplified(), run) {
			s.try(setEach(chunk, simplest)...)
		}
	}
}

// renumber moves whole groups of integers in ways that keep their order and their ties.
func (s *shrinker) renumber() {
	isInteger := func(p *part) bool {
		_, is := p.scalar.(int64)
		return is
	}
	// All those inside sequences; those of each parameter; each side of the pairs, such as x or y.
	var nested []*part
	var groups [][]*part
	for _, param := range s.root.children {
		if param.scalar == nil {
			groups = append(groups, param.find(isInteger))
			nested = append(nested, groups[len(groups)-1]...)
		}
	}
	groups = slices.Insert(groups, 0, s.root.find(isInteger), nested)
	var sides [2][]*part
	for _, pair := range s.root.find(func(p *part) bool {
		return p.isSequence() && p.shape.MaxLen() == 2 && len(p.children) == 2 && isInteger(p.children[0])
	}) {
		sides[0], sides[1] = append(sides[0], pair.children[0]), append(sides[1], pair.children[1])
	}
	for _, group := range append(groups, sides[:]...) {
		if len(group) > 1 {
			s.renumberGroup(group)
		}
	}
}

func (s *shrinker) renumberGroup(group []*part) {
	move := func(to func(int64) int64) bool {
		return s.try(setEach(group, func(p *part) value.Value { return to(p.scalar.(int64)) })...)
	}
	distinct := func() []int64 {
		seen := map[int64]bool{}
		for _, p := range group {
			seen[p.scalar.(int64)] = true
		}
		return slices.Sorted(maps.Keys(seen))
	}
	base := simplest(group[0]).(int64)
	for _, first := range []int64{base, base + 1} {
		sorted := distinct()
		move(func(n int64) int64 {
			rank, _ := slices.BinarySearch(sorted, n)
			return first + int64(rank)
		})
		lowest := distinct()[0]
		move(func(n int64) int64 { return n - lowest + first })
	}
	highest := slices.Max(distinct())
	move(func(n int64) int64 { return highest - n + base })
	for _, divisor := range []int64{1000, 10, 2} {
		for move(func(n int64) int64 { return n / divisor }) {
		}
	}
}

// simplifyEach moves each value toward the simplest, first together with its equals.
func (s *shrinker) simplifyEach() {
	parts := s.unsimplified()
	equals := map[value.Value][]*part{}
	for _, p := range parts {
		equals[p.scalar] = append(equals[p.scalar], p)
	}
	for _, p := range parts {
		if group := equals[p.scalar]; len(group) > 1 && group[0] == p {
			s.simplify(group)
		}
	}
	for _, p := range parts {
		s.simplify([]*part{p})
	}
}

func (s *shrinker) simplify(group []*part) {
	p := group[0]
	become := func(v value.Value) bool { return s.try(setEach(group, func(*part) value.Value { return v })...) }
	if s.stopped() || become(simplest(p)) {
		return
	}
	switch v := p.scalar.(type) {
	case int64:
		approach(simplest(p).(int64), v, func(n int64) bool { return become(n) })
	case float64:
		_ = become(1.0) || become(math.Trunc(v)) || become(math.Round(v*10)/10) || become(math.Round(v*500)/1000)
	case string:
		for _, letter := range standIns(p.shape.Alphabet) {
			if become(string(letter)) {
				return
			}
		}
	}
}

// approach looks for the failing number nearest to target, given that from fails and target does not.
func approach(target, from int64, become func(int64) bool) {
	if become(target+1) || become(target+2) || become(target-1) {
		return
	}
	if from < 0 && become(-from) {
		from = -from
	}
	// Bisecting thirty times in vain would use up the budget, so first see that it can move at all.
	if step := int64(cmp.Compare(target, from)); !become(from + step) {
		if become(target + (from-target)/2) {
			approach(target, target+(from-target)/2, become)
		}
		return
	}
	for middle := target + (from-target)/2; middle != target; middle = target + (from-target)/2 {
		if become(middle) {
			from = middle
		} else {
			target = middle
		}
	}
}
