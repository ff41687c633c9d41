package declare

import (
	"fmt"
	"math"
	"slices"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
)

const maxQuantities = 120

// model is a signature with all that the constraints say of it.
type model struct {
	signature value.Signature
	// scopes hold the parameters of the function or the constructor, and then of each method.
	scopes [][]*node
	// nodes and quantities are ordered with containers before their contents.
	nodes      []*node
	quantities []*quantity
	// calls is nil for a function.
	calls *quantity
	// results hold the range of each scope that returns longs.
	results map[int]span

	aliases map[string]operand
	links   []link
	totals  []total
	system  system
	ranges  ranges
	notes   []phrase.Text
}

// node is a parameter or, inside one, all the elements at one depth. A string is a sequence of chars.
type node struct {
	name         string
	typ          value.Type
	scope, param int
	parent, elem *node
	// length belongs to a sequence, and number to an int or a long.
	length, number *quantity
	// low and high bound a double. They are infinite until they are declared.
	low, high float64
	alphabet  string
	distinct  bool
	order     order
}

type order int

const (
	unordered order = iota
	// ascending makes a search tree of a tree.
	ascending
	descending
)

// quantity is a length, an integer, or the number of calls.
type quantity struct {
	id   int
	name string
	// node is nil for the number of calls.
	node     *node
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
		params := make([]*node, len(f.Params))
		for i, param := range f.Params {
			params[i] = m.addNode(&node{name: param.Name, typ: param.Type, scope: scope, param: i})
		}
		m.scopes = append(m.scopes, params)
		if result, _ := f.Returns.Leaf(); result.Kind == value.KindLong {
			m.results[scope] = anyLong
		}
		if scope == 0 && s.IsClass() {
			m.calls = m.addQuantity(&quantity{name: "calls", isLength: true, declared: span{0, problem.Unbounded - 1}})
		}
	}
	if len(m.quantities) > maxQuantities {
		return nil, phrase.New("the signature has %d lengths and integers to bound, but the limit is %d; simplify it",
			"签名中共有 %d 个需要限定的长度和整数，但上限为 %d；请简化", len(m.quantities), maxQuantities)
	}
	m.system = newSystem(len(m.quantities))
	return m, nil
}

func (m *model) addNode(n *node) *node {
	m.nodes = append(m.nodes, n)
	n.low, n.high = math.Inf(-1), math.Inf(1)
	q := &quantity{name: n.name, node: n, scope: n.scope, repeated: n.parent != nil}
	elem := &node{name: fmt.Sprintf("%s[%c]", n.name, 'i'+n.depth()), scope: n.scope, param: n.param, parent: n}
	switch n.typ.Kind {
	case value.KindInt:
		q.declared = span{math.MinInt32, math.MaxInt32}
		n.number = m.addQuantity(q)
		return n
	case value.KindLong:
		q.declared = anyLong
		n.number = m.addQuantity(q)
		return n
	case value.KindArray:
		q.name, elem.typ = n.name+".length", *n.typ.Elem
	case value.KindString:
		q.name, elem.typ = n.name+".length", value.Of(value.KindChar)
	case value.KindList, value.KindTree:
		q.name, elem.name, elem.typ = "nodes("+n.name+")", n.name+".val", value.Of(value.KindInt)
	default:
		return n
	}
	q.isLength, q.declared = true, span{0, problem.Unbounded - 1}
	n.length = m.addQuantity(q)
	n.elem = m.addNode(elem)
	return n
}

func (m *model) addQuantity(q *quantity) *quantity {
	q.id = len(m.quantities)
	m.quantities, m.ranges = append(m.quantities, q), append(m.ranges, q.declared)
	return q
}

func (m *model) note(en, zh string, args ...any) {
	if text := phrase.New(en, zh, args...); !slices.Contains(m.notes, text) {
		m.notes = append(m.notes, text)
	}
}

func (n *node) depth() int {
	if n.parent == nil {
		return 0
	}
	return n.parent.depth() + 1
}

func (n *node) leaf() *node {
	if n.elem == nil {
		return n
	}
	return n.elem.leaf()
}

func (n *node) hasNodes() bool { return n.typ.Kind == value.KindList || n.typ.Kind == value.KindTree }

// hasStockOrder reports whether problem.Shape can state the order.
func (n *node) hasStockOrder() bool {
	return n.order == ascending && n.elem.number != nil && n.typ.Kind != value.KindTree
}

func (n *node) shape() problem.Shape {
	s := problem.Shape{Type: n.typ, Alphabet: n.alphabet, Unique: n.distinct, Ascending: n.hasStockOrder()}
	if n.length != nil {
		s.MinLen, s.MaxLen = int(n.length.stated.lo), int(n.length.stated.hi)
	}
	switch {
	case n.number != nil:
		s.Min, s.Max = n.number.stated.lo, n.number.stated.hi
	case n.typ.Kind == value.KindDouble:
		s.Low, s.High = n.low, n.high
	case n.typ.Kind == value.KindString:
		s.Alphabet = n.elem.alphabet
	case n.elem != nil:
		s.Elem = new(n.elem.shape())
	}
	return s
}

func (m *model) bounds() problem.Bounds {
	params := func(scope int) (params problem.Params) {
		for _, n := range m.scopes[scope] {
			params = append(params, problem.Param(n.name, n.shape()))
		}
		return params
	}
	b := problem.Bounds{Params: params(0)}
	for i, method := range m.signature.Methods {
		b.Methods = append(b.Methods, problem.Method{Name: method.Name, Params: params(i + 1), Returns: problem.Shape{Type: method.Returns}})
		b.MinCalls, b.MaxCalls = int(m.calls.stated.lo), int(m.calls.stated.hi)
	}
	return b
}
