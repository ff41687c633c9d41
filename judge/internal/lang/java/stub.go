package java

import (
	"fmt"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/value"
)

type spelling struct{ plain, boxed, placeholder string }

var spellings = map[value.Kind]spelling{
	value.KindVoid:   {"void", "", ""},
	value.KindInt:    {"int", "Integer", "0"},
	value.KindLong:   {"long", "Long", "0"},
	value.KindDouble: {"double", "Double", "0"},
	value.KindBool:   {"boolean", "Boolean", "false"},
	value.KindChar:   {"char", "Character", "' '"},
	value.KindString: {"String", "String", `""`},
	value.KindList:   {"ListNode", "ListNode", "null"},
	value.KindTree:   {"TreeNode", "TreeNode", "null"},
}

var nodes = lang.Nodes(`public class ListNode {
    int val;
    ListNode next;
    ListNode() {}
    ListNode(int val) { this.val = val; }
    ListNode(int val, ListNode next) { this.val = val; this.next = next; }
}
`, `public class TreeNode {
    int val;
    TreeNode left;
    TreeNode right;
    TreeNode() {}
    TreeNode(int val) { this.val = val; }
    TreeNode(int val, TreeNode left, TreeNode right) { this.val = val; this.left = left; this.right = right; }
}
`)

func typeName(t value.Type) string {
	switch {
	case t.Kind != value.KindArray:
		return spellings[t.Kind].plain
	case !t.Boxed:
		return typeName(*t.Elem) + "[]"
	case t.Elem.Kind == value.KindArray:
		return "List<" + typeName(*t.Elem) + ">"
	default:
		return "List<" + spellings[t.Elem.Kind].boxed + ">"
	}
}

func placeholder(t value.Type) string {
	switch name := typeName(t); {
	case t.Kind != value.KindArray:
		return spellings[t.Kind].placeholder
	case t.Boxed:
		return "new ArrayList<>()"
	case strings.Contains(name, "<"):
		return "null" // Java cannot create an array of a generic type.
	default:
		return "new " + strings.Replace(name, "[]", "[0]", 1)
	}
}

func stub(s value.Signature) string {
	members := []string{method(s.Function)}
	if s.IsClass() {
		members = []string{member(s.Name, s.Params, "")}
		for _, m := range s.Methods {
			members = append(members, method(m))
		}
	}
	return fmt.Sprintf("%sclass %s {\n%s}\n", lang.NodeComment(s, nodes, "//"), className(s), strings.Join(members, "\n"))
}

func method(f value.Function) string {
	body := ""
	if f.Returns.Kind != value.KindVoid {
		body = "return " + placeholder(f.Returns) + ";"
	}
	return member(typeName(f.Returns)+" "+f.Name, f.Params, body)
}

func member(head string, params []value.Param, body string) string {
	list := lang.JoinParams(params, func(_ int, param value.Param) string { return typeName(param.Type) + " " + param.Name })
	return fmt.Sprintf("    public %s(%s) {\n        %s\n    }\n", head, list, body)
}
