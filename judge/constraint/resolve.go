package constraint

import (
	"math/big"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

// place is what a term stands for: a shape, its length, or the number of calls.
type place struct {
	shape *Shape
	// quantity is nil unless the place is a length or an integer.
	quantity *quantity
}

func (m *model) isParam(name string) bool {
	return slices.ContainsFunc(m.shapes, func(n *Shape) bool { return n.parent == nil && n.Name == name })
}

func (m *model) isKnown(name string) bool {
	_, isAlias := m.aliases[name]
	return isAlias || m.isParam(name) || slices.Contains([]string{"calls", "nodes", "Node", "node"}, name)
}

// defineAliases lets an unknown name stand for the term that it is said to equal.
func (m *model) defineAliases(c *chain) {
	if slices.ContainsFunc(c.relations, func(relation string) bool { return relation != "=" }) {
		return
	}
	operands := slices.Concat(c.groups...)
	known := slices.IndexFunc(operands, func(o operand) bool { return len(o.terms) == 1 && m.isKnown(o.terms[0].name) })
	if known < 0 {
		return
	}
	meaning := m.expand(operands[known])
	for _, o := range operands {
		if len(o.terms) == 1 && !m.isKnown(o.terms[0].name) && o.terms[0].String() == o.terms[0].name && len(meaning.terms) == 1 {
			m.aliases[o.terms[0].name] = operand{constant: new(big.Rat).Sub(meaning.constant, o.constant), terms: meaning.terms}
		}
	}
}

// expand replaces aliases, but for those with an offset inside a product.
func (m *model) expand(o operand) operand {
	o.terms = slices.Clone(o.terms)
	for i, t := range o.terms {
		if meaning, isAlias := m.aliases[t.String()]; isAlias && (!o.product || meaning.isBareTerm()) {
			o.terms[i], o.constant = meaning.terms[0], new(big.Rat).Add(o.constant, meaning.constant)
		}
	}
	return o
}

// resolve finds a term among the parameters of the scopes. Methods may share a name, and Node.val is in every list and tree.
func (m *model) resolve(t term, scopes []int) ([]place, error) {
	var places []place
	isParam := m.isParam(t.name)
	if !isParam && t.String() == "calls" && m.calls != nil {
		return []place{{quantity: m.calls}}, nil
	}
	if !isParam && t.String() == "nodes" {
		t = term{name: "Node", field: "length"}
	}
	anyNode := !isParam && strings.EqualFold(t.name, "Node")
	for _, n := range m.shapes {
		if slices.Contains(scopes, n.scope) && (n.parent == nil && n.Name == t.name || anyNode && n.hasNodes()) {
			found, err := descend(n, t)
			if err != nil {
				return nil, err
			}
			places = append(places, found)
		}
	}
	if places == nil {
		return nil, m.unknown(t, scopes)
	}
	return places, nil
}

func (m *model) unknown(t term, scopes []int) error {
	if _, isAlias := m.aliases[t.name]; isAlias {
		return tooIntricate()
	}
	var names []string
	for _, scope := range scopes {
		for _, n := range m.scopes[scope] {
			if !slices.Contains(names, n.Name) {
				names = append(names, n.Name)
			}
		}
	}
	return phrase.New("%s is not in the signature, whose parameters are (%s); correct it, or define it with a line like n == nums.length",
		"签名中没有 %s，参数为（%s）；请更正，或用 n == nums.length 这样的一行来定义它", value.Abbreviate(t.name), strings.Join(names, ", "))
}

func descend(n *Shape, t term) (place, error) {
	for _, index := range t.indexes {
		if n.Elem == nil {
			return place{}, phrase.New("%s is of type %s, and has no elements; remove the index", "%s 的类型是 %s，没有元素；请去掉下标", n.Name, n.Type)
		}
		if isDigit(index[0]) && (t.field != "length" || index != "0") {
			return place{}, phrase.New("%s is one element, but a constraint holds for all; write [i] or [j], and for pairs in order a line like %s is sorted",
				"%s 只是一个元素，而数据范围须对所有元素成立；请写成 [i] 或 [j]，有序的数对可写成 %s is sorted", t, n.Name)
		}
		n = n.Elem
	}
	switch {
	case t.field == "length" && n.length != nil:
		return place{n, n.length}, nil
	case t.field == "val" && n.hasNodes():
		return place{n.Elem, n.Elem.number}, nil
	case t.field != "":
		return place{}, phrase.New("%s is of type %s, and has no %s; remove that", "%s 的类型是 %s，没有 %s；请去掉", n.Name, n.Type, t.field)
	default:
		return place{n, n.number}, nil
	}
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }
