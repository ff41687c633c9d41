package constraint

import (
	"fmt"
	"math"
	"slices"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

const (
	maxQuantities = 120
	// unbounded is more than any length.
	unbounded = math.MaxInt32
)

// model is a signature with all that the constraints say of it.
type model struct {
	signature value.Signature
	// scopes hold the parameters of the function or the constructor, and then of each method.
	scopes [][]*Shape
	// shapes and quantities are ordered with containers before their contents.
	shapes     []*Shape
	quantities []*quantity
	// calls is nil for a function.
	calls *quantity
	// results hold the range of each scope that returns longs.
	results map[int]span

	aliases map[string]operand
	links   []link
	totals  []total
	sums    []sum
	system  system
	ranges  ranges
	notes   []phrase.Text
}

// quantity is a length, an integer, or the number of calls.
type quantity struct {
	id   int
	name string
	// shape is nil for the number of calls.
	shape    *Shape
	scope    int
	isLength bool
	// repeated says that one call may hold many, and uniform that they are all equal.
	repeated, uniform bool
	// declared starts as the limits of the type.
	declared     span
	hasLo, hasHi bool
	assumed      bool
	// stated is the range that the statement shows.
	stated span
}

func (q *quantity) isSingle() bool { return !q.repeated || q.uniform }

// link demands that small + gap ≤ large, or that they are equal.
type link struct {
	small, large *quantity
	gap          int64
	equal        bool
	line         int
}

func (l link) scope() int { return max(l.small.scope, l.large.scope) }

func (l link) has(q *quantity) bool { return l.small == q || l.large == q }

// total bounds the sum or the product of two quantities.
type total struct {
	a, b    *quantity
	product bool
	span
	line int
}

func (t total) of(a, b int64) float64 {
	if t.product {
		return float64(a) * float64(b)
	}
	return float64(a) + float64(b)
}

func newModel(s value.Signature) (*model, error) {
	m := &model{signature: s, results: map[int]span{}, aliases: map[string]operand{}}
	for scope, f := range append([]value.Function{s.Function}, s.Methods...) {
		params := make([]*Shape, len(f.Params))
		for i, param := range f.Params {
			params[i] = m.addShape(&Shape{Name: param.Name, Type: param.Type, scope: scope, param: i})
		}
		m.scopes = append(m.scopes, params)
		if result, _ := f.Returns.Leaf(); result.Kind == value.KindLong {
			m.results[scope] = anyLong
		}
		if scope == 0 && s.IsClass() {
			m.calls = m.addQuantity(&quantity{name: "calls", isLength: true, declared: span{0, unbounded - 1}})
		}
	}
	if len(m.quantities) > maxQuantities {
		return nil, phrase.New("the signature has %d lengths and integers to bound, but the limit is %d; simplify it",
			"签名中共有 %d 个需要限定的长度和整数，但上限为 %d；请简化", len(m.quantities), maxQuantities)
	}
	m.system = newSystem(len(m.quantities))
	return m, nil
}

func (m *model) addShape(n *Shape) *Shape {
	m.shapes = append(m.shapes, n)
	n.Low, n.High = math.Inf(-1), math.Inf(1)
	q := &quantity{name: n.Name, shape: n, scope: n.scope, repeated: n.parent != nil}
	elem := &Shape{Name: fmt.Sprintf("%s[%c]", n.Name, 'i'+n.depth()), scope: n.scope, param: n.param, parent: n}
	switch n.Type.Kind {
	case value.KindInt:
		q.declared = span{math.MinInt32, math.MaxInt32}
		n.number = m.addQuantity(q)
		return n
	case value.KindLong:
		q.declared = anyLong
		n.number = m.addQuantity(q)
		return n
	case value.KindArray:
		q.name, elem.Type = n.Name+".length", *n.Type.Elem
	case value.KindString:
		q.name, elem.Type = n.Name+".length", value.Of(value.KindChar)
	case value.KindList, value.KindTree:
		q.name, elem.Name, elem.Type = "nodes("+n.Name+")", n.Name+".val", value.Of(value.KindInt)
	default:
		return n
	}
	q.isLength, q.declared = true, span{0, unbounded - 1}
	n.length = m.addQuantity(q)
	n.Elem = m.addShape(elem)
	return n
}

func (m *model) addQuantity(q *quantity) *quantity {
	q.id = len(m.quantities)
	m.quantities, m.ranges = append(m.quantities, q), append(m.ranges, q.declared)
	return q
}

func (m *model) scopeOf(method string) int { return m.signature.MethodIndex(method) + 1 }

func (m *model) note(en, zh string, args ...any) {
	if text := phrase.New(en, zh, args...); !slices.Contains(m.notes, text) {
		m.notes = append(m.notes, text)
	}
}
