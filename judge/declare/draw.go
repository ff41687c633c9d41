package declare

import (
	"math"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/value"
)

// style is shared by all the values of one input, so that they meet: a target lies among its array's values.
type style struct {
	// Values come from a window this wide. anchor puts it at the lower bound (-1), the upper (1), or around zero.
	width  uint64
	anchor int
	// extremes is the share of values that are bounds, next to them, or zero.
	extremes float64
	// order and mirrored arrange the sequences that may be in any order.
	order    order
	mirrored bool
	// longRows makes every length as great as it may be.
	longRows bool
}

func randomStyle(r *gen.Rand, size int, onlyNumbers bool) style {
	s := style{
		anchor: gen.Pick(r, 0, 0, 0, 0, 0, 0, -1, 1), extremes: gen.Pick(r, 0, 0, 0, 0, 0.1),
		order: gen.Pick(r, unordered, unordered, unordered, unordered, unordered, unordered, ascending, descending), mirrored: r.Chance(0.15),
	}
	switch kind := r.Float64(); {
	case kind < 0.15:
		s.width = math.MaxUint64
	case kind < 0.25 || onlyNumbers && kind < 0.75:
		s.width = 1 << r.Between(4, 32)
	default:
		s.width = gen.Pick(r, 1, 1, 2, 3, 5, 10, uint64(size), 3*uint64(size))
	}
	return s
}

// drawer makes values within ranges.
type drawer struct {
	r      *gen.Rand
	style  style
	ranges ranges
	// pending is the target, until a value has attained it.
	pending *target
	effort  *int
	// stuck says that a sequence has run out of distinct elements.
	stuck bool
}

func (d *drawer) uniform(s span) int64 {
	if s.width() == math.MaxUint64 {
		return int64(d.r.Uint64())
	}
	return s.lo + int64(d.r.Uint64N(s.width()+1))
}

func (d *drawer) window(s span, width uint64) span {
	width = min(width, s.width())
	below, above := int64(width/2), int64(width-width/2)
	switch {
	case width == s.width():
		return s
	case d.style.anchor < 0 || d.style.anchor == 0 && s.lo > -below:
		return span{s.lo, s.lo + int64(width)}
	case d.style.anchor > 0 || s.hi < above:
		return span{s.hi - int64(width), s.hi}
	default:
		return span{-below, above}
	}
}

func (d *drawer) integer(s span) int64 {
	if d.style.extremes > 0 && d.r.Chance(d.style.extremes) {
		return s.clamp(gen.Pick(d.r, s.lo, s.hi, s.lo, s.hi, saturatingAdd(s.lo, 1), saturatingAdd(s.hi, -1), 0))
	}
	return d.uniform(d.window(s, d.style.width))
}

// takeTarget returns the target if it is this node's, and then never again.
func (d *drawer) takeTarget(n *node) (t *target) {
	if d.pending != nil && d.pending.node == n {
		t, d.pending = d.pending, nil
	}
	return t
}

func (d *drawer) length(q *quantity) int64 {
	if d.style.longRows {
		return d.ranges[q.id].hi
	}
	return d.uniform(d.ranges[q.id])
}

func (d *drawer) values(params []*node) []value.Value {
	values := make([]value.Value, len(params))
	for i, param := range params {
		values[i] = d.value(param)
	}
	return values
}

func (d *drawer) value(n *node) value.Value {
	*d.effort--
	t := d.takeTarget(n)
	switch {
	case n.typ.Kind == value.KindDouble:
		return d.double(n, t)
	case n.elem == nil && t != nil:
		return t.value()
	case n.elem == nil:
		return scalar(n, d.integer(choices(n, d.ranges)))
	case t != nil:
		return d.sequence(n, int(t.value()))
	}
	length := d.length(n.length)
	if d.awaits(n) {
		length = d.ranges[n.length.id].clamp(max(length, 1))
	}
	return d.sequence(n, int(length))
}

// awaits reports whether the target lies inside n.
func (d *drawer) awaits(n *node) bool {
	return d.pending != nil && d.pending.node != nil && d.pending.node.scope == n.scope && d.pending.node.param == n.param
}

// scalar is the value of n that choices gives this number.
func scalar(n *node, number int64) value.Value {
	switch n.typ.Kind {
	case value.KindChar:
		return n.alphabet[number : number+1]
	case value.KindBool:
		return number == 1
	default:
		return number
	}
}

func (d *drawer) double(n *node, t *target) float64 {
	// Quarters are exact in binary and tie often. Other values keep to the decimals that are shown.
	const narrow, exactInDouble = 1 << 20, 1 << 50
	quarters := func(x float64) int64 { return int64(min(max(4*x, -exactInDouble), exactInDouble)) }
	var x float64
	switch {
	case t != nil && t.high:
		x = n.high
	case t != nil:
		x = n.low
	case d.style.width < narrow && n.high-n.low >= 1:
		x = float64(d.integer(span{quarters(n.low), quarters(n.high)})) / 4
	default:
		x = math.Round((n.low+d.r.Float64()*(n.high-n.low))/doubleStep) / (1 / doubleStep)
	}
	if x == 0 {
		x = 0 // Never negative zero.
	}
	return min(max(x, n.low), n.high)
}

func (d *drawer) sequence(n *node, length int) value.Value {
	var elements []value.Value
	switch {
	case !n.distinct:
		elements = d.values(slices.Repeat([]*node{n.elem}, length))
	case n.elem.elem == nil && n.elem.typ.Kind != value.KindDouble:
		elements = d.distinctScalars(n.elem, length)
	default:
		elements = d.distinctValues(n.elem, length)
	}
	switch {
	case n.order != unordered:
		slices.SortFunc(elements, n.order.compare)
	case n.elem.elem != nil:
	case d.style.mirrored && !n.distinct:
		for i := range len(elements) / 2 {
			elements[len(elements)-1-i] = elements[i]
		}
	case d.style.order != unordered:
		slices.SortFunc(elements, d.style.order.compare)
	}
	switch n.typ.Kind {
	case value.KindTree:
		return d.tree(elements)
	case value.KindString:
		var text strings.Builder
		for _, character := range elements {
			text.WriteString(character.(string))
		}
		return text.String()
	default:
		return elements
	}
}

// distinctScalars samples by Floyd's method, which takes one draw for each value however few are left.
func (d *drawer) distinctScalars(n *node, count int) []value.Value {
	*d.effort -= count
	all := choices(n, d.ranges)
	if count == 0 || uint64(count-1) > all.width() {
		d.stuck = d.stuck || count > 0
		return []value.Value{}
	}
	from := d.window(all, saturatingWidth(d.style.width, count-1))
	numbers, taken := make([]int64, count), make(map[int64]bool, count)
	for i := range numbers {
		last := from.hi - int64(count-1-i)
		if numbers[i] = d.uniform(span{from.lo, last}); taken[numbers[i]] {
			numbers[i] = last
		}
		taken[numbers[i]] = true
	}
	if t := d.takeTarget(n); t != nil && !taken[t.value()] {
		numbers[0] = t.value()
	}
	elements := make([]value.Value, count)
	for i, number := range gen.Shuffled(d.r, numbers) {
		elements[i] = scalar(n, number)
	}
	return elements
}

func saturatingWidth(width uint64, more int) uint64 { return max(width, width+uint64(more)) }

// distinctValues draws until it has enough, and gives up its style once that yields only repeats.
func (d *drawer) distinctValues(n *node, count int) []value.Value {
	const patience = 8
	elements, seen := make([]value.Value, 0, count), make(map[string]bool, count)
	d.stuck = d.stuck || variety(n, d.ranges) < float64(count)
	for repeats := 0; len(elements) < count && !d.stuck; {
		element := d.value(n)
		if key := value.Format(element); !seen[key] {
			elements, seen[key], repeats = append(elements, element), true, 0
		} else if repeats++; repeats == patience {
			d.style = style{width: math.MaxUint64, longRows: d.style.longRows && d.style.width != math.MaxUint64}
			repeats = -patience
		}
		d.stuck = d.stuck || *d.effort <= 0
	}
	return elements
}

// tree grows a bushy, a complete or a deep tree, and lays the values in it from left to right.
func (d *drawer) tree(values []value.Value) []value.Value {
	var root *value.TreeNode
	free, growth := []**value.TreeNode{&root}, d.r.IntN(6)
	for range values {
		at := d.r.IntN(len(free))
		switch growth {
		case 0:
			at = 0
		case 1:
			at = len(free) - 1
		case 2:
			at = max(0, len(free)-1-d.r.IntN(2))
		}
		node := &value.TreeNode{}
		*free[at], free[at] = node, free[0]
		free = append(free[1:], &node.Left, &node.Right)
	}
	for i, node := range inOrder(root) {
		node.Val = int(values[i].(int64))
	}
	return root.LevelOrder()
}
