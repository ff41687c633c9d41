package constraint

import (
	"cmp"
	"slices"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

const (
	edges   = "edges"
	largest = "largest"
	random  = "random"

	// maxValues leaves room beside a million values for a few more parameters.
	maxValues = 1_100_000
	// smallLength is the length that "edges" does not go beyond without need.
	smallLength = 8
	// hugeSize is the top size of a problem that has only numbers, however large they are.
	hugeSize = 1_000_000_000
)

// Plan says which tests a generator gives: Times of each size.
type Plan struct {
	Generator string
	Sizes     []int
	Times     int
}

// target is a bound that one input of "edges" attains.
type target struct {
	// With no shape and no quantity, the input is the largest, and all its values are at that end.
	shape    *Shape
	quantity *quantity
	high     bool
	// size is the one that asks for this target, and no less than the lengths that it needs.
	size int
}

func (t target) isFull() bool { return t.shape == nil && t.quantity == nil }

func (t target) value() int64 {
	if t.high {
		return t.quantity.stated.hi
	}
	return t.quantity.stated.lo
}

// aim narrows r to the inputs that can attain t.
func (m *model) aim(r ranges, t target) bool {
	return m.makePresent(r, t.shape) && (t.quantity == nil || m.system.fix(r, t.quantity, t.value()))
}

// weight counts the values of the lightest input within r.
func (m *model) weight(r ranges) float64 {
	var weigh func(n *Shape) float64
	weigh = func(n *Shape) float64 {
		if n.Elem == nil {
			return 1
		}
		return max(1, float64(r[n.length.id].lo)*weigh(n.Elem))
	}
	weights := make([]float64, len(m.scopes))
	for scope, params := range m.scopes {
		for _, param := range params {
			weights[scope] += weigh(param)
		}
	}
	if m.calls == nil {
		return weights[0]
	}
	return weights[0] + float64(r[m.calls.id].lo)*max(1, slices.Max(weights[1:]))
}

func (m *model) fits(r ranges) bool {
	return m.weight(r) <= maxValues && m.withinTotals(r) && m.withinSums(r)
}

// raiseLengths makes every length at least size, or as great as it can be.
func (m *model) raiseLengths(r ranges, size int64) ranges {
	r = slices.Clone(r)
	for _, q := range m.quantities {
		if q.isLength {
			m.system.raise(r, q, r[q.id].clamp(size))
		}
	}
	return r
}

// longest is the greatest length that r demands, not counting those that never vary.
func (m *model) longest(r ranges) int {
	length := int64(0)
	for _, q := range m.quantities {
		if q.isLength && m.ranges[q.id].width() > 0 {
			length = max(length, r[q.id].lo)
		}
	}
	return int(length)
}

func (d *Set) plan() error {
	m := d.model
	full := m.raiseLengths(m.ranges, unbounded)
	if err := d.chooseTargets(m.fits(full)); err != nil {
		return err
	}
	if m.weight(full) > maxValues && m.totals == nil && m.sums == nil {
		m.note("A generated input has at most about 10⁶ values, so the greatest lengths are reached one at a time and not together.",
			"生成的输入最多约有 10⁶ 个值，因此各个长度上限是分别达到的，不会同时达到。")
	}
	d.top = m.longest(full)
	largestPlan := Plan{Generator: largest, Times: 3}
	grows := d.top >= defaultLength
	if d.top == 0 {
		for _, q := range m.quantities {
			if !q.repeated && !q.isLength {
				d.top = max(d.top, int(min(q.stated.hi, hugeSize)))
			}
		}
		d.top, largestPlan.Times = max(d.top, 1), 1
		grows = d.top >= defaultLength && len(m.shapes) == 1
	}
	largestPlan.Sizes = []int{d.top}
	if grows {
		d.Growth = []string{largest}
	}
	edgesPlan := Plan{Generator: edges, Times: 1}
	for _, t := range d.targets {
		edgesPlan.Sizes = append(edgesPlan.Sizes, t.size)
	}
	const randomCases = 30
	sizes := append(slices.DeleteFunc([]int{3, 6, 12, 40, 500}, func(size int) bool { return size >= d.top }), d.top)
	d.Plans = []Plan{edgesPlan, largestPlan, {Generator: random, Sizes: sizes, Times: randomCases / len(sizes)}}
	return d.findFallback()
}

func (d *Set) chooseTargets(largestHasAll bool) error {
	m := d.model
	candidates := []target{{}, {high: true}}
	for _, q := range m.quantities {
		candidates = append(candidates, target{shape: q.shape, quantity: q, high: true})
		if q.stated.width() > 0 {
			candidates = append(candidates, target{shape: q.shape, quantity: q})
		}
	}
	for _, n := range m.shapes {
		if n.Type.Kind == value.KindDouble {
			candidates = append(candidates, target{shape: n}, target{shape: n, high: true})
		}
	}
	for _, t := range candidates {
		r, q := slices.Clone(m.ranges), t.quantity
		switch {
		case t.isFull():
			r = m.raiseLengths(r, unbounded)
		case !m.aim(r, t):
			continue
		case m.weight(r) > maxValues && q != nil:
			return phrase.New("an input with %s = %d has more than 10^6 values, which is the limit; lower the lengths",
				"%s = %d 时，输入的值会超过 10^6 个的上限；请减小长度", q.name, t.value())
		case largestHasAll && t.high && q != nil && q.isLength && q.scope == 0 && q.isSingle():
			continue
		}
		t.size = m.longest(r)
		d.targets = append(d.targets, t)
	}
	slices.SortStableFunc(d.targets, func(a, b target) int { return cmp.Compare(a.size, b.size) })
	previous := 0
	for i := range d.targets {
		d.targets[i].size = max(d.targets[i].size, previous+1)
		previous = d.targets[i].size
	}
	return nil
}

// findFallback shows that there is a valid input, which the system alone cannot do for totals and distinct rows.
func (d *Set) findFallback() error {
	effort := maxEffort
	for try := 0; try < 3*maxTries && effort > 0; try++ {
		d.fallback = recipe{generator: random, seed: uint64(try), size: 1 << (try / 3)}
		if _, valid := d.try(d.fallback, &effort); valid {
			return nil
		}
	}
	return phrase.New("no input was found that meets all the constraints; loosen those on distinct elements, sums or products",
		"找不到满足全部数据范围的输入；请放宽关于互不相同、和或积的限制")
}
