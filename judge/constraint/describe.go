package constraint

import (
	"fmt"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

// clause is one line of the constraints that a statement shows.
type clause struct {
	text phrase.Text
	// keptBy reports whether the line holds for every input of another model with the same signature.
	keptBy func(other *model) bool
}

// Describe lists all that Validate demands, in Markdown.
func (d *Set) Describe() []phrase.Text {
	if d == nil {
		return nil
	}
	var lines []phrase.Text
	for _, c := range d.model.clauses() {
		if !slices.Contains(lines, c.text) {
			lines = append(lines, c.text)
		}
	}
	return lines
}

func (m *model) clauses() []clause {
	var clauses []clause
	add := func(scope int, text phrase.Text, keptBy func(*model) bool) {
		clauses = append(clauses, clause{m.inScope(scope, text), keptBy})
	}
	for _, param := range slices.Concat(m.scopes...) {
		for _, c := range m.clausesOf(param) {
			add(param.scope, c.text, c.keptBy)
		}
	}
	if m.calls != nil {
		text := phrase.New("The number of calls after the constructor is %s.", "构造之后的调用次数%s。", m.calls.stated.inWords())
		add(0, text, m.calls.keptBy)
	}
	for _, l := range m.links {
		add(l.scope(), l.rule(), l.keptBy)
	}
	for _, t := range m.totals {
		add(0, t.rule(), t.keptBy)
	}
	for _, s := range m.sums {
		add(s.scope, s.rule(), s.keptBy)
	}
	return clauses
}

func (m *model) inScope(scope int, text phrase.Text) phrase.Text {
	if scope == 0 {
		return text
	}
	return phrase.New("In `%s`: %s", "`%s` 中：%s", m.signature.Methods[scope-1].Name, text)
}

func (m *model) clausesOf(n *Shape) []clause {
	switch {
	case n.number != nil:
		return []clause{{n.number.stated.around(n.shownName()), n.number.keptBy}}
	case n.Type.Kind == value.KindDouble:
		return []clause{{inequality(value.Format(n.Low), n.Name, value.Format(n.High)), n.valuesKeptBy}}
	case n.Type.Kind == value.KindChar:
		text := phrase.New("`%s` uses only %s.", "`%s` 只包含 %s。", n.shownName(), describeAlphabet(n.Alphabet))
		return []clause{{text, n.valuesKeptBy}}
	case n.Elem == nil:
		return nil
	}
	clauses := append([]clause{{n.lengthRule(), n.length.keptBy}}, m.clausesOf(n.Elem)...)
	inSquare := slices.ContainsFunc(m.links, func(l link) bool { return l.square() == n.parent })
	if n.parent != nil && n.length.uniform && n.length.stated.width() > 0 && !inSquare {
		clauses = append(clauses, clause{n.uniformRule(), n.length.uniformityKeptBy})
	}
	if n.order != unordered {
		clauses = append(clauses, clause{n.orderRule(), n.orderKeptBy})
	}
	if n.Distinct {
		text := phrase.New("The elements of `%s` are distinct.", "`%s` 中的元素互不相同。", n.Name)
		clauses = append(clauses, clause{text, n.distinctnessKeptBy})
	}
	return clauses
}

// shownName is what a statement calls a scalar.
func (n *Shape) shownName() string {
	switch {
	case n.parent == nil:
		return n.Name
	case n.parent.hasNodes():
		return "Node.val"
	case n.parent.Type.Kind == value.KindString:
		return n.parent.Name
	default:
		return n.Name
	}
}

func (n *Shape) lengthRule() phrase.Text {
	if n.hasNodes() {
		return phrase.New("The number of nodes in `%s` is %s.", "`%s` 的节点数%s。", n.Name, n.length.stated.inWords())
	}
	return n.length.stated.around(n.length.name)
}

func (n *Shape) uniformRule() phrase.Text {
	if n.Type.Kind == value.KindArray {
		return phrase.New("All rows of `%s` have the same length.", "`%s` 的每一行长度相同。", n.parent.Name)
	}
	return phrase.New("All `%s` have the same length.", "所有 `%s` 的长度相同。", n.Name)
}

func (n *Shape) orderRule() phrase.Text {
	switch {
	case n.Type.Kind == value.KindTree:
		return phrase.New("`%s` is a binary search tree.", "`%s` 是二叉搜索树。", n.Name)
	case n.Type.Kind == value.KindArray && n.order == ascending && n.length.stated == span{2, 2}:
		return formula(n.Name + "[0] ≤ " + n.Name + "[1]")
	default:
		return phrase.New("`%s` is sorted in %s order.", "`%s` 按%s顺序排列。", n.Name, n.order.name())
	}
}

func (o order) name() phrase.Text {
	if o == descending {
		return phrase.New("non-increasing", "非递增")
	}
	return phrase.New("non-decreasing", "非递减")
}

func (l link) rule() phrase.Text {
	if square := l.square(); square != nil {
		return phrase.New("`%s` is square: it has as many columns as rows.", "`%s` 是方阵，即行数与列数相等。", square.Name)
	}
	relation, offset := "≤", ""
	switch {
	case l.equal:
		relation = "="
	case l.gap == 1:
		return formula(l.small.name + " < " + l.large.name)
	}
	if l.gap > 0 {
		offset = fmt.Sprint(" - ", l.gap)
	} else if l.gap < 0 {
		offset = fmt.Sprint(" + ", -l.gap)
	}
	return formula(l.small.name + " " + relation + " " + l.large.name + offset)
}

// square returns the matrix whose two sides l makes equal, if it does that.
func (l link) square() *Shape {
	for _, side := range []*quantity{l.small, l.large} {
		n := side.shape
		isMatrix := n != nil && n.Elem != nil && n.Elem.Type.Kind == value.KindArray
		if isMatrix && l.equal && l.gap == 0 && l.has(n.Elem.length) {
			return n
		}
	}
	return nil
}

func (t total) rule() phrase.Text {
	if t.product && t.lo == 0 && t.hi != untied && (!t.a.isCode() || !t.b.isCode()) {
		return phrase.New("The product of %s and %s is at most %s.", "%s与%s的乘积不超过 %s。",
			t.a.inWords(), t.b.inWords(), readable(t.hi))
	}
	text := t.a.name + " + " + t.b.name
	if t.product {
		text = t.a.name + " × " + t.b.name
	}
	switch {
	case t.hi == untied:
		return formula(text + " ≥ " + readable(t.lo))
	case t.lo == 0:
		return formula(text + " ≤ " + readable(t.hi))
	default:
		return t.around(text)
	}
}

// isCode reports whether a reader would know the quantity's name from the signature.
func (q *quantity) isCode() bool { return q.shape != nil && !q.shape.hasNodes() }

func (q *quantity) inWords() phrase.Text {
	switch {
	case q.isCode():
		return formula(q.name)
	case q.shape == nil:
		return phrase.New("the number of calls", "调用次数")
	default:
		return phrase.New("the number of nodes in `%s`", "`%s` 的节点数", q.shape.Name)
	}
}

func (s sum) rule() phrase.Text {
	var names []string
	for _, part := range s.parts {
		if name := "`" + part.shape.Name + "`"; !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	all := phrase.Text{En: strings.Join(names, " and "), Zh: strings.Join(names, " 和 ")}
	if !slices.ContainsFunc(s.parts, (*quantity).isCode) {
		return phrase.New("The total number of nodes in all %s is at most %s.", "所有 %s 的节点总数不超过 %s。",
			all, readable(s.most))
	}
	return phrase.New("The total length of all %s is at most %s.", "所有 %s 的总长度不超过 %s。", all, readable(s.most))
}
