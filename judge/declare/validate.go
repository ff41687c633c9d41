package declare

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
)

// Validate returns a phrase.Text naming the first bound or rule that in breaks. in must have the signature's types.
func (d *Declaration) Validate(in value.Input) error {
	if err := d.Bounds.Check(in); err != nil {
		return err
	}
	m := d.model
	seen := make(ranges, len(m.quantities))
	if m.calls != nil {
		seen[m.calls.id] = span{int64(len(in.Calls)), int64(len(in.Calls))}
	}
	if err := m.validateScope(0, in.Args, seen); err != nil {
		return err
	}
	for _, t := range m.totals {
		a, b := seen[t.a.id], seen[t.b.id]
		// Where there are no rows, their length counts as 0.
		if got := t.of(max(a.hi, 0), max(b.hi, 0)); got < float64(t.lo) || got > float64(t.hi) {
			return broken(t.rule(), both(t.a, max(a.hi, 0), t.b, max(b.hi, 0)))
		}
	}
	for i, call := range in.Calls {
		if err := m.validateScope(m.signature.MethodIndex(call.Method)+1, call.Args, seen); err != nil {
			return phrase.New("calls[%d], %s: %s", "calls[%d]（%s）：%s", i+1, call.Method, phrase.Of(err))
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

// validateScope leaves in seen the least and the greatest of each quantity of the scope, crossed if there is none.
func (m *model) validateScope(scope int, args []value.Value, seen ranges) error {
	for i, param := range m.scopes[scope] {
		for n := param; n != nil; n = n.elem {
			if q := cmp.Or(n.length, n.number); q != nil {
				seen[q.id] = span{math.MaxInt64, math.MinInt64}
			}
		}
		if disordered := survey(param, args[i], seen); disordered != nil {
			return phrase.New("the input breaks this rule: %s", "输入违反了这条规则：%s", disordered.orderRule())
		}
		for n := param; n.length != nil; n = n.elem {
			if lengths := seen[n.length.id]; n.length.uniform && lengths.lo < lengths.hi {
				return broken(n.uniformRule(), phrase.New("%s is both %d and %d", "%s 既有 %d 又有 %d", n.length.name, lengths.lo, lengths.hi))
			}
		}
	}
	for _, l := range m.links {
		small, large := seen[l.small.id], seen[l.large.id]
		if l.scope() != scope || small.lo > small.hi || large.lo > large.hi {
			continue
		}
		if excess := compareSum(small.hi, l.gap, large.lo); excess > 0 || l.equal && excess < 0 {
			return broken(l.rule(), both(l.small, small.hi, l.large, large.lo))
		}
	}
	return nil
}

// compareSum compares a + b with c, even where the sum overflows.
func compareSum(a, b, c int64) int {
	if saturatingAdd(a, b) != a+b {
		return cmp.Compare(b, 0)
	}
	return cmp.Compare(a+b, c)
}

// survey widens seen to the quantities in v, and returns a node that is out of order, if any.
func survey(n *node, v value.Value, seen ranges) *node {
	see := func(q *quantity, x int64) { seen[q.id] = span{min(seen[q.id].lo, x), max(seen[q.id].hi, x)} }
	switch v := v.(type) {
	case int64:
		see(n.number, v)
	case string:
		if n.length == nil {
			return nil
		}
		see(n.length, int64(len(v)))
		if n.order != unordered && !slices.IsSortedFunc([]byte(v), func(a, b byte) int { return n.order.sign() * cmp.Compare(a, b) }) {
			return n
		}
	case []value.Value:
		see(n.length, int64(problem.Length(v)))
		if n.order != unordered && !n.hasStockOrder() && !isInOrder(n, v) {
			return n
		}
		for _, element := range v {
			if disordered := survey(n.elem, element, seen); disordered != nil {
				return disordered
			}
		}
	}
	return nil
}

func isInOrder(n *node, elements []value.Value) bool {
	if n.typ.Kind == value.KindTree {
		return slices.IsSortedFunc(inOrder(value.NewTree(elements)), func(a, b *value.TreeNode) int { return cmp.Compare(a.Val, b.Val) })
	}
	return slices.IsSortedFunc(elements, n.order.compare)
}

func (o order) sign() int {
	if o == descending {
		return -1
	}
	return 1
}

func (o order) compare(a, b value.Value) int {
	switch a := a.(type) {
	case int64:
		return o.sign() * cmp.Compare(a, b.(int64))
	case float64:
		return o.sign() * cmp.Compare(a, b.(float64))
	case string:
		return o.sign() * cmp.Compare(a, b.(string))
	case []value.Value:
		if b, isSequence := b.([]value.Value); isSequence {
			return o.sign() * slices.CompareFunc(a, b, ascending.compare)
		}
	}
	return 0
}

// inOrder lists a tree's nodes from left to right, without recursion, since a tree may be one long path.
func inOrder(root *value.TreeNode) []*value.TreeNode {
	var listed, above []*value.TreeNode
	for at := root; at != nil || len(above) > 0; at = at.Right {
		for ; at != nil; at = at.Left {
			above = append(above, at)
		}
		at, above = above[len(above)-1], above[:len(above)-1]
		listed = append(listed, at)
	}
	return listed
}

func (m *model) rules() []phrase.Text {
	var rules []phrase.Text
	add := func(scope int, rule phrase.Text) {
		if scope > 0 {
			rule = phrase.New("In `%s`: %s", "`%s` 中：%s", m.signature.Methods[scope-1].Name, rule)
		}
		if !slices.Contains(rules, rule) {
			rules = append(rules, rule)
		}
	}
	for _, n := range m.nodes {
		if n.length != nil && n.length.uniform && n.length.stated.width() > 0 {
			add(n.scope, n.uniformRule())
		}
		if n.order != unordered && !n.hasStockOrder() {
			add(n.scope, n.orderRule())
		}
	}
	for _, l := range m.links {
		add(l.scope(), l.rule())
	}
	for _, t := range m.totals {
		add(0, t.rule())
	}
	return rules
}

func (n *node) uniformRule() phrase.Text {
	return phrase.New("All `%s` have the same length.", "所有 `%s` 的长度相同。", n.name)
}

func (n *node) orderRule() phrase.Text {
	switch {
	case n.typ.Kind == value.KindTree:
		return phrase.New("`%s` is a binary search tree.", "`%s` 是二叉搜索树。", n.name)
	case n.order == descending:
		return phrase.New("`%s` is sorted in non-increasing order.", "`%s` 按非递增顺序排列。", n.name)
	default:
		return phrase.New("`%s` is sorted in non-decreasing order.", "`%s` 按非递减顺序排列。", n.name)
	}
}

func (l link) scope() int { return max(l.small.scope, l.large.scope) }

func (l link) rule() phrase.Text {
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

func (t total) rule() phrase.Text {
	text := t.a.name + " + " + t.b.name
	if t.product {
		text = t.a.name + " × " + t.b.name
	}
	if t.lo > 0 || t.hi == untied {
		text = fmt.Sprint(t.lo, " ≤ ", text)
	}
	if t.hi != untied {
		text += fmt.Sprint(" ≤ ", t.hi)
	}
	return formula(text)
}

func formula(text string) phrase.Text { return phrase.New("`%s`", "`%s`", text) }
