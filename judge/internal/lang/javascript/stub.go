package javascript

import (
	"fmt"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/value"
)

var nodes = lang.Nodes(`function ListNode(val = 0, next = null) {
    this.val = val;
    this.next = next;
}
`, `function TreeNode(val = 0, left = null, right = null) {
    this.val = val;
    this.left = left;
    this.right = right;
}
`)

func typesOf(f value.Function) lang.TypeNames {
	long := "number"
	if f.BigLongs {
		long = "bigint"
	}
	return lang.TypeNames{Array: "%s[]", Plain: map[value.Kind]string{
		value.KindVoid: "void", value.KindInt: "number", value.KindLong: long, value.KindDouble: "number", value.KindBool: "boolean",
		value.KindChar: "character", value.KindString: "string", value.KindList: "ListNode", value.KindTree: "TreeNode",
	}}
}

func stub(s value.Signature) string {
	parts := []string{function("var "+s.Name, s.Function, !s.IsClass())}
	for _, m := range s.Methods {
		parts = append(parts, function(s.Name+".prototype."+m.Name, m, true))
	}
	return lang.NodeComment(s, nodes, "//") + strings.Join(parts, "\n")
}

func function(target string, f value.Function, returns bool) string {
	types, tags := typesOf(f), ""
	names := lang.JoinParams(f.Params, func(_ int, param value.Param) string {
		tags += fmt.Sprintf(" * @param {%s} %s\n", types.Of(param.Type), param.Name)
		return param.Name
	})
	switch {
	case f.Mutates != "":
		tags += fmt.Sprintf(" * @return {void} Change %s in place.\n", f.Mutates)
	case returns:
		tags += fmt.Sprintf(" * @return {%s}\n", types.Of(f.Returns))
	}
	if tags != "" {
		tags = "/**\n" + tags + " */\n"
	}
	return fmt.Sprintf("%s%s = function(%s) {\n    \n};\n", tags, target, names)
}
