package c

import (
	"fmt"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/value"
)

var nodes = lang.Nodes(`struct ListNode {
    int val;
    struct ListNode* next;
};
`, `struct TreeNode {
    int val;
    struct TreeNode* left;
    struct TreeNode* right;
};
`)

func stub(s value.Signature) string {
	comment := lang.NodeComment(s, nodes, "//")
	if !s.IsClass() {
		return comment + placeholderFunction(functionOf(s.Function))
	}
	parts := []string{
		fmt.Sprintf("typedef struct {\n    \n} %s;\n", s.Name),
		fmt.Sprintf("%s {\n    %s* obj = malloc(sizeof(%[2]s));\n    return obj;\n}\n", constructorOf(s), s.Name),
	}
	for _, method := range s.Methods {
		parts = append(parts, placeholderFunction(methodOf(s, method)))
	}
	return comment + strings.Join(append(parts, fmt.Sprintf("%s {\n    free(obj);\n}\n", destructorOf(s))), "\n")
}

func placeholderFunction(p prototype) string {
	note, body := "", types.Return(p.Returns)
	if p.Returns.Kind == value.KindArray {
		note = fmt.Sprintf("// Return an array from malloc, and put its length in *%s.\n", p.resultSizes[0].name)
		if len(p.resultSizes) > 1 {
			note += fmt.Sprintf("// Set *%s to an array, also from malloc, of the lengths of its rows.\n", p.resultSizes[1].name)
		}
		body = fmt.Sprintf("*%s = 0;\n    return NULL;", p.resultSizes[0].name)
	}
	return fmt.Sprintf("%s%s {\n    %s\n}\n", note, p, body)
}
