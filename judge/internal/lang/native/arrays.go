package native

import (
	"regexp"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang/splice"
)

var (
	word     = regexp.MustCompile(`\w+`)
	constant = regexp.MustCompile(`#[ \t]*define[ \t]+\w+|\b(?:const|constexpr)\b[^;(){}]*=[^;]*|\benum\b[^;]*`)
)

// largeArrays finds those that code declares, with brackets or as an array or a bitset of the library's.
func largeArrays(code string) []splice.Array {
	constants := map[string]bool{}
	for _, name := range word.FindAllString(strings.Join(constant.FindAllString(code, -1), " "), -1) {
		constants[name] = true
	}
	isConstant := func(name string) bool { return constants[name] || strings.HasSuffix(name, "_MAX") }
	return slices.DeleteFunc(arraysIn(code, splice.Parse(code)), func(a splice.Array) bool {
		return !a.IsLarge(isConstant)
	})
}

func arraysIn(code string, nodes []splice.Node) []splice.Array {
	var found []splice.Array
	for i, node := range nodes {
		found = append(found, arraysIn(code, node.Children)...)
		last := i
		switch {
		case node.Is("array", "bitset") && splice.At(nodes, i+1).Is("<"):
			for last+1 < min(len(nodes), i+splice.MaxHead) && !nodes[last].Is(">") {
				last++
			}
		case node.Is("[") && isDeclarator(splice.Head(nodes, i)):
			for splice.At(nodes, last+1).Is("[") {
				last++
			}
		default:
			continue
		}
		found = append(found, splice.Array{Start: node.Start, Bounds: code[node.Start:nodes[last].End]})
	}
	return found
}

// isDeclarator reports whether a statement so far is a declaration that ends in a new name.
func isDeclarator(head []splice.Node) bool {
	if len(head) < 2 || !head[len(head)-1].IsWord() || !declares(head) {
		return false
	}
	for _, node := range slices.Backward(head) {
		if node.Is(",", "=") {
			return node.Is(",")
		}
	}
	return true
}
