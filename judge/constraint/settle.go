package constraint

import (
	"math"
	"slices"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

// What is assumed where nothing is declared.
const (
	defaultLength      = 100
	defaultInnerLength = 20
	defaultMagnitude   = 1000
)

// settle completes the bounds, and narrows them to what some input attains.
func (m *model) settle() error {
	for _, t := range m.totals {
		for _, q := range []*quantity{t.a, t.b} {
			q.hasHi = q.hasHi || t.hi != untied
		}
	}
	for _, isLength := range []bool{true, false} {
		for _, q := range m.quantities {
			if q.isLength == isLength {
				m.assumeRange(q)
			}
		}
	}
	for _, n := range m.shapes {
		m.assumeValues(n)
	}
	if err := m.narrowToTotals(); err != nil {
		return err
	}
	for _, n := range slices.Backward(m.shapes) {
		if n.Distinct && !m.narrowToDistinct(n) {
			return phrase.New("%s cannot have that many distinct elements; shorten it, or allow more values", "%s 不可能有这么多互不相同的元素；请缩短长度，或放宽取值", n.Name)
		}
	}
	for _, q := range m.quantities {
		r := slices.Clone(m.ranges)
		if !m.makePresent(r, q.shape) {
			return phrase.New("the constraints leave no room for any %s; allow a greater length", "按照这些数据范围，%s 不可能出现；请放宽长度", q.name)
		}
		q.stated = r[q.id]
		m.noteRange(q)
	}
	return nil
}

// makePresent demands that an input has n at least once.
func (m *model) makePresent(r ranges, n *Shape) bool {
	switch {
	case n == nil:
		return true
	case n.parent != nil:
		return m.system.raise(r, n.parent.length, 1) && m.makePresent(r, n.parent)
	default:
		return n.scope == 0 || m.system.raise(r, m.calls, 1)
	}
}

func (m *model) assumeRange(q *quantity) {
	var hasLo, hasHi bool
	for _, other := range m.quantities {
		hasLo = hasLo || other.hasLo && m.system[q.id][other.id] != untied
		hasHi = hasHi || other.hasHi && m.system[other.id][q.id] != untied
	}
	usual := span{-defaultMagnitude, defaultMagnitude}
	switch {
	case q.isLength && q.repeated || q.isLength && q.scope > 0:
		usual = span{1, defaultInnerLength}
	case q.isLength:
		usual = span{1, defaultLength}
	case q.repeated && q.shape.parent.Distinct:
		magnitude := max(defaultMagnitude, m.ranges[q.shape.parent.length.id].hi)
		usual = span{-magnitude, magnitude}
	}
	if !q.isLength && m.system.isTied(q) {
		usual.lo = 0 // It is most likely a count or an index.
	}
	r := &m.ranges[q.id]
	if !hasLo {
		if !q.isLength && r.hi <= usual.lo {
			usual.lo = saturatingAdd(r.hi, -usual.hi)
		}
		m.system.raise(m.ranges, q, r.clamp(usual.lo))
	}
	if !hasHi {
		if r.lo > usual.hi/2 {
			usual.hi = saturatingAdd(r.lo, usual.hi)
		}
		// A default must not cut short what is declared to stay below it.
		for _, other := range m.quantities {
			if most := m.system[q.id][other.id]; other.hasHi && most != untied {
				usual.hi = max(usual.hi, saturatingAdd(m.ranges[other.id].hi, -most))
			}
		}
		m.system.lower(m.ranges, q, r.clamp(usual.hi))
	}
	q.assumed, q.hasLo, q.hasHi = !hasLo || !hasHi, q.hasLo || !hasLo, q.hasHi || !hasHi
}

func (m *model) assumeValues(n *Shape) {
	switch {
	case n.Type.Kind == value.KindChar && n.Alphabet == "":
		n.Alphabet = lowercase
		m.note("No characters are given for `%s`, so `a`-`z` is assumed.", "没有给出 `%s` 的字符范围，默认为 `a`-`z`。", n.Name)
	case n.Type.Kind == value.KindDouble && (math.IsInf(n.Low, 0) || math.IsInf(n.High, 0)):
		if math.IsInf(n.Low, 0) {
			n.Low = min(n.High, 0) - defaultMagnitude
		}
		if math.IsInf(n.High, 0) {
			n.High = max(n.Low, 0) + defaultMagnitude
		}
		m.noteAssumed(n.Name, n.Low, n.High)
	case n.Type.Kind == value.KindArray && n.parent != nil && !n.length.uniform && m.ranges[n.length.id].width() > 0:
		m.note("The rows of `%[1]s` may differ in length. If they must not, add `%[1]s is rectangular`.",
			"`%[1]s` 的各行长度可以不同。如果必须相同，请加上 `%[1]s is rectangular`。", n.parent.Name)
	}
}

func (m *model) noteAssumed(name string, lo, hi any) {
	m.note("A bound of `%[1]s` is not given, so `%[2]v ≤ %[1]s ≤ %[3]v` is assumed.", "没有给出 `%[1]s` 的完整范围，默认为 `%[2]v ≤ %[1]s ≤ %[3]v`。", name, lo, hi)
}

func (m *model) noteRange(q *quantity) {
	switch {
	case q.assumed:
		m.noteAssumed(q.name, q.stated.lo, q.stated.hi)
	case q.hasLo && q.stated.lo > q.declared.lo, q.hasHi && q.stated.hi < q.declared.hi && q.declared.hi < unbounded-1:
		m.note("The other constraints narrow `%[1]s` to `%[2]d ≤ %[1]s ≤ %[3]d`.", "其他数据范围把 `%[1]s` 缩小为 `%[2]d ≤ %[1]s ≤ %[3]d`。", q.name, q.stated.lo, q.stated.hi)
	}
}

// withinTotals reports whether the least values stay below every total's upper bound.
func (m *model) withinTotals(r ranges) bool {
	return !slices.ContainsFunc(m.totals, func(t total) bool { return t.of(r[t.a.id].lo, r[t.b.id].lo) > float64(t.hi) })
}

func (m *model) narrowToTotals() error {
	for _, t := range m.totals {
		// Each part must be large enough for the other, at its greatest, to make up the lower bound.
		for _, parts := range [][2]*quantity{{t.a, t.b}, {t.b, t.a}} {
			q, other := parts[0], parts[1]
			m.system.lower(m.ranges, q, m.system.most(m.ranges, q, t.hi, m.withinTotals))
			tooSmall := func(x int64) bool { return t.of(x, m.ranges[other.id].hi) < float64(t.lo) }
			r := m.ranges[q.id]
			if !m.withinTotals(m.ranges) || tooSmall(r.hi) || tooSmall(r.lo) && !m.system.raise(m.ranges, q, greatest(r, tooSmall)+1) {
				return phrase.New("constraints, line %d: %s", "数据范围第 %d 行：%s", t.line, phrase.Of(contradiction()))
			}
		}
	}
	return nil
}

func (m *model) narrowToDistinct(n *Shape) bool {
	possible := m.system.lower(m.ranges, n.length, int64(variety(n.Elem, m.ranges)))
	for _, l := range m.links {
		if l.small != n.Elem.number {
			continue
		}
		// The values run from lo to large - gap, and there must be one for each element.
		if lo := m.ranges[l.small.id].lo; lo >= -maxGap && lo <= maxGap {
			possible = possible && m.system.tie(m.ranges, n.length, l.large, l.gap+lo-1)
		}
	}
	return possible
}

// plenty is more distinct values than any input needs.
const plenty = 1 << 40

// variety counts the values that n can have, up to plenty. Of trees it counts one shape for each size.
func variety(n *Shape, r ranges) float64 {
	switch {
	case n.Type.Kind == value.KindDouble:
		return min(math.Floor((n.High-n.Low)/doubleStep)+1, plenty)
	case n.Elem == nil:
		return min(float64(choices(n, r).width())+1, plenty)
	}
	lengths, each := r[n.length.id], variety(n.Elem, r)
	if n.length.uniform {
		lengths.lo = lengths.hi
	}
	if each == 1 && !n.Distinct {
		return float64(lengths.width()) + 1
	}
	sum, ways := 0.0, 1.0
	for length := int64(0); length <= min(lengths.hi, maxValues) && ways > 0; length++ {
		if length >= lengths.lo {
			sum += ways
		}
		if sum >= plenty || ways >= plenty {
			return plenty
		}
		switch taken := float64(length); {
		case n.Distinct && n.order != unordered:
			ways = ways * (each - taken) / (taken + 1)
		case n.Distinct:
			ways *= each - taken
		case n.order != unordered:
			ways = ways * (each + taken) / (taken + 1)
		default:
			ways *= each
		}
	}
	return sum
}

// choices numbers the values of an integer, a char or a bool.
func choices(n *Shape, r ranges) span {
	switch {
	case n.number != nil:
		return r[n.number.id]
	case n.Type.Kind == value.KindChar:
		return span{0, int64(len(n.Alphabet)) - 1}
	default:
		return span{0, 1}
	}
}
