package cpp

import (
	"fmt"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/value"
)

var types = lang.TypeNames{
	Plain: map[value.Kind]string{
		value.KindVoid: "void", value.KindInt: "int", value.KindLong: "long long", value.KindDouble: "double",
		value.KindBool: "bool", value.KindChar: "char", value.KindString: "string",
		value.KindList: "ListNode*", value.KindTree: "TreeNode*",
	},
	Array: "vector<%s>",
	Null:  "nullptr",
	Zeros: map[value.Kind]string{value.KindChar: "{}", value.KindString: "{}", value.KindArray: "{}"},
}

var nodes = lang.Nodes(`struct ListNode {
    int val;
    ListNode* next;
    ListNode(int val = 0, ListNode* next = nullptr) : val(val), next(next) {}
};
`, `struct TreeNode {
    int val;
    TreeNode *left, *right;
    TreeNode(int val = 0, TreeNode* left = nullptr, TreeNode* right = nullptr) : val(val), left(left), right(right) {}
};
`)

func stub(s value.Signature) string {
	class, members := "Solution", []string{member(types.Of(s.Returns)+" ", s.Function)}
	if s.IsClass() {
		class, members = s.Name, []string{member("", s.Function)}
		for _, method := range s.Methods {
			members = append(members, member(types.Of(method.Returns)+" ", method))
		}
	}
	return fmt.Sprintf("%sclass %s {\npublic:\n%s};\n", lang.NodeComment(s, nodes, "//"), class, strings.Join(members, "\n"))
}

func member(returns string, f value.Function) string {
	params := lang.JoinParams(f.Params, func(_ int, param value.Param) string {
		if param.Type.Kind == value.KindArray {
			return types.Of(param.Type) + "& " + param.Name
		}
		return types.Of(param.Type) + " " + param.Name
	})
	return fmt.Sprintf("    %s%s(%s) {\n        %s\n    }\n", returns, f.Name, params, types.Return(f.Returns))
}
