package constraint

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
	// clues, if set, is about how many cells of a large board are not blank.
	clues int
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

// takeTarget returns the target if it is this shape's, and then never again.
func (d *drawer) takeTarget(n *Shape) (t *target) {
	if d.pending != nil && d.pending.shape == n {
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

func (d *drawer) values(params []*Shape) []value.Value {
	values := make([]value.Value, len(params))
	for i, param := range params {
		values[i] = d.value(param)
	}
	return values
}

func (d *drawer) value(n *Shape) value.Value {
	*d.effort--
	t := d.takeTarget(n)
	switch {
	case n.Type.Kind == value.KindDouble:
		return d.double(n, t)
	case n.Elem == nil && t != nil:
		return t.value()
	case d.style.clues > 0 && n.IsCell() && d.style.clues < n.fewest():
		return d.sparseCell(n)
	case n.Elem == nil:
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
func (d *drawer) awaits(n *Shape) bool {
	return d.pending != nil && d.pending.shape != nil && d.pending.shape.scope == n.scope && d.pending.shape.param == n.param
}

// scalar is the value of n that choices gives this number.
func scalar(n *Shape, number int64) value.Value {
	switch n.Type.Kind {
	case value.KindChar:
		return n.Alphabet[number : number+1]
	case value.KindBool:
		return number == 1
	default:
		return number
	}
}

func (d *drawer) double(n *Shape, t *target) float64 {
	// Quarters are exact in binary and tie often. Other values keep to the decimals that are shown.
	const narrow, exactInDouble = 1 << 20, 1 << 50
	quarters := func(x float64) int64 { return int64(min(max(4*x, -exactInDouble), exactInDouble)) }
	var x float64
	switch {
	case t != nil && t.high:
		x = n.High
	case t != nil:
		x = n.Low
	case d.style.width < narrow && n.High-n.Low >= 1:
		x = float64(d.integer(span{quarters(n.Low), quarters(n.High)})) / 4
	default:
		x = math.Round((n.Low+d.r.Float64()*(n.High-n.Low))/doubleStep) / (1 / doubleStep)
	}
	if x == 0 {
		x = 0 // Never negative zero.
	}
	return min(max(x, n.Low), n.High)
}

func (d *drawer) sequence(n *Shape, length int) value.Value {
	var elements []value.Value
	switch {
	case !n.Distinct:
		elements = d.values(slices.Repeat([]*Shape{n.Elem}, length))
	case n.Elem.Elem == nil && n.Elem.Type.Kind != value.KindDouble:
		elements = d.distinctScalars(n.Elem, length)
	default:
		elements = d.distinctValues(n.Elem, length)
	}
	switch {
	case n.order != unordered:
		slices.SortFunc(elements, n.order.compare)
	case n.Elem.Elem != nil:
	case d.style.mirrored && !n.Distinct:
		for i := range len(elements) / 2 {
			elements[len(elements)-1-i] = elements[i]
		}
	case d.style.order != unordered:
		slices.SortFunc(elements, d.style.order.compare)
	}
	switch n.Type.Kind {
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
func (d *drawer) distinctScalars(n *Shape, count int) []value.Value {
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
func (d *drawer) distinctValues(n *Shape, count int) []value.Value {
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
