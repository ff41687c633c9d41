package lang

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/duipai-oj/duipai/judge/value"
)

// TypeNames spells types in one language.
type TypeNames struct {
	Plain map[value.Kind]string
	// Array holds %s where the element's type goes.
	Array string
	// Null is the placeholder of a node or an array. Zeros has those that are not as in C.
	Null  string
	Zeros map[value.Kind]string
}

var zeros = map[value.Kind]string{
	value.KindInt: "0", value.KindLong: "0", value.KindDouble: "0",
	value.KindBool: "false", value.KindChar: "' '", value.KindString: `""`,
}

// Zero spells the value that a stub returns, and is empty for void.
func (n TypeNames) Zero(t value.Type) string {
	if t.Kind == value.KindVoid {
		return ""
	}
	return cmp.Or(n.Zeros[t.Kind], zeros[t.Kind], n.Null)
}

// Return is the statement that returns Zero, in a language with semicolons.
func (n TypeNames) Return(t value.Type) string {
	if t.Kind == value.KindVoid {
		return ""
	}
	return "return " + n.Zero(t) + ";"
}

// Of spells a type.
func (n TypeNames) Of(t value.Type) string {
	if t.Kind == value.KindArray {
		return strings.Replace(n.Array, "%s", n.Of(*t.Elem), 1)
	}
	return n.Plain[t.Kind]
}

// JoinParams writes each parameter, with commas between.
func JoinParams(params []value.Param, write func(index int, param value.Param) string) string {
	parts := make([]string, len(params))
	for i, param := range params {
		parts[i] = write(i, param)
	}
	return strings.Join(parts, ", ")
}

// InputLines names the lines of the input that a problem's own programs read, as a list in JSON.
func InputLines(s value.Signature) string {
	if s.IsClass() {
		return `["calls", "arguments"]`
	}
	return "[" + JoinParams(s.Params, func(_ int, param value.Param) string { return strconv.Quote(param.Name) }) + "]"
}

// Node is a node type that the judge defines, unless the solution does.
type Node struct {
	Kind       value.Kind
	Name       string
	Definition string
}

// Nodes pairs a language's definitions of ListNode and TreeNode with their kinds.
func Nodes(list, tree string) []Node {
	return []Node{{value.KindList, "ListNode", list}, {value.KindTree, "TreeNode", tree}}
}

// NodeComment shows the node types that a signature uses, to open a stub.
// marker starts a comment line.
func NodeComment(s value.Signature, nodes []Node, marker string) string {
	var comment strings.Builder
	for _, node := range nodes {
		if !s.Uses(node.Kind) {
			continue
		}
		for line := range strings.Lines(node.Definition) {
			comment.WriteString(strings.TrimSpace(marker+" "+line) + "\n")
		}
		comment.WriteString("\n")
	}
	return comment.String()
}

// RequireNames returns Missing for the first name of the signature that code
// never mentions, in a language that spells them as the signature does.
func RequireNames(s value.Signature, code string) error {
	if !Mentions(code, s.Name) {
		if s.IsClass() {
			return Missing("class", s.Name)
		}
		return Missing("function", s.Name)
	}
	for _, method := range s.Methods {
		if !Mentions(code, method.Name) {
			return Missing("method", method.Name)
		}
	}
	return nil
}
