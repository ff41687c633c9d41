package python

import (
	"fmt"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/value"
)

var types = lang.TypeNames{
	Plain: map[value.Kind]string{
		value.KindVoid: "None", value.KindInt: "int", value.KindLong: "int", value.KindDouble: "float",
		value.KindBool: "bool", value.KindChar: "str", value.KindString: "str",
		value.KindList: "Optional[ListNode]", value.KindTree: "Optional[TreeNode]",
	},
	Array: "List[%s]",
}

var nodes = lang.Nodes(`class ListNode:
    def __init__(self, val=0, next=None):
        self.val = val
        self.next = next
`, `class TreeNode:
    def __init__(self, val=0, left=None, right=None):
        self.val = val
        self.left = left
        self.right = right
`)

func stub(s value.Signature) string {
	class, methods := "Solution", []string{method(s.Name, s.Function)}
	if s.IsClass() {
		class, methods = s.Name, []string{method("__init__", s.Function)}
		for _, m := range s.Methods {
			methods = append(methods, method(m.Name, m))
		}
	}
	return fmt.Sprintf("%sclass %s:\n%s", lang.NodeComment(s, nodes, "#"), class, strings.Join(methods, "\n"))
}

func method(name string, f value.Function) string {
	params := lang.JoinParams(f.Params, func(_ int, param value.Param) string { return param.Name + ": " + types.Of(param.Type) })
	return fmt.Sprintf("    def %s(%s) -> %s:\n        pass\n", name, strings.TrimSuffix("self, "+params, ", "), types.Of(f.Returns))
}
