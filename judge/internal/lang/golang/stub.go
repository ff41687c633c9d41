package golang

import (
	"fmt"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/value"
)

var types = lang.TypeNames{
	Plain: map[value.Kind]string{
		value.KindInt: "int", value.KindLong: "int64", value.KindDouble: "float64", value.KindBool: "bool",
		value.KindChar: "byte", value.KindString: "string", value.KindList: "*ListNode", value.KindTree: "*TreeNode",
	},
	Array: "[]%s",
	Null:  "nil",
	Zeros: map[value.Kind]string{value.KindChar: "0"},
}

var nodes = lang.Nodes(`type ListNode struct {
    Val  int
    Next *ListNode
}
`, `type TreeNode struct {
    Val   int
    Left  *TreeNode
    Right *TreeNode
}
`)

func stub(s value.Signature) string {
	comment := lang.NodeComment(s, nodes, "//")
	if !s.IsClass() {
		return comment + declaration(s.Name, s.Params, types.Of(s.Returns), types.Zero(s.Returns))
	}
	parts := []string{fmt.Sprintf("type %s struct {\n    \n}\n", s.Name), declaration("Constructor", s.Params, s.Name, s.Name+"{}")}
	for _, method := range s.Methods {
		name := fmt.Sprintf("(this *%s) %s", s.Name, lang.Capitalise(method.Name))
		parts = append(parts, declaration(name, method.Params, types.Of(method.Returns), types.Zero(method.Returns)))
	}
	return comment + strings.Join(parts, "\n")
}

func declaration(name string, params []value.Param, returns, placeholder string) string {
	list := lang.JoinParams(params, func(_ int, param value.Param) string { return param.Name + " " + types.Of(param.Type) })
	if returns == "" {
		return fmt.Sprintf("func %s(%s) {\n    \n}\n", name, list)
	}
	return fmt.Sprintf("func %s(%s) %s {\n    return %s\n}\n", name, list, returns, placeholder)
}
