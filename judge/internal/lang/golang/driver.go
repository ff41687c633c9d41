package golang

import (
	"fmt"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/value"
)

// nodeCodecs reach into the node types, which are part of package main so that a solution can add methods.
var nodeCodecs = map[value.Kind]string{
	value.KindList: "duipai_.List(func(n *ListNode) (*duipai_.Val, **ListNode) { return &n.Val, &n.Next })",
	value.KindTree: "duipai_.Tree(func(n *TreeNode) (*duipai_.Val, **TreeNode, **TreeNode) { return &n.Val, &n.Left, &n.Right })",
}

// render writes the two files of package main. The driver's uses no predeclared
// name, as the solution is free to redefine any.
func render(s value.Signature, source string) (map[string]string, error) {
	adapted, err := adapt(source)
	if err != nil {
		return nil, err
	}
	var out strings.Builder
	out.WriteString("package main\nimport duipai_ \"duipai\"\n")
	for _, node := range nodes {
		if !adapted.declared[node.Name] {
			out.WriteString(node.Definition)
		}
	}
	out.WriteString("func main() {\nduipai_.Begin()\n")
	if s.IsClass() {
		err = writeClass(&out, s, adapted)
	} else {
		err = writeCall(&out, s.Function, "", adapted.spelling(s.Name), adapted)
	}
	out.WriteString("duipai_.Finish()\n}\n")
	return map[string]string{"solution.go": adapted.text, "driver.go": out.String()}, err
}

// spelling allows for the capital that Nowcoder's Go functions may have.
func (s solution) spelling(name string) string {
	if !s.declared[name] && s.declared[lang.Capitalise(name)] {
		return lang.Capitalise(name)
	}
	return name
}

func codec(t value.Type) string {
	switch t.Kind {
	case value.KindList, value.KindTree:
		return nodeCodecs[t.Kind]
	case value.KindArray:
		if t.Elem.Kind == value.KindInt {
			return "duipai_.Ints"
		}
		return "duipai_.Array(" + codec(*t.Elem) + ")"
	default:
		return "duipai_." + lang.Capitalise(t.String())
	}
}

func writeArguments(out *strings.Builder, f value.Function) string {
	return lang.JoinParams(f.Params, func(_ int, param value.Param) string {
		fmt.Fprintf(out, "duipai_%s := %s.Read()\n", param.Name, codec(param.Type))
		return "duipai_" + param.Name
	})
}

func writeCall(out *strings.Builder, f value.Function, receiver, name string, adapted solution) error {
	if !adapted.declared[name] {
		return lang.Missing("function", name)
	}
	result := fmt.Sprintf("%s%s(%s)", receiver, name, writeArguments(out, f))
	if f.Returns.Kind == value.KindVoid {
		fmt.Fprintln(out, result)
		result = "duipai_" + f.Mutates
	}
	if f.Answer().Kind != value.KindVoid {
		fmt.Fprintf(out, "%s.Write(%s)\n", codec(f.Answer()), result)
	}
	return nil
}

func writeClass(out *strings.Builder, s value.Signature, adapted solution) error {
	if !adapted.declared["Constructor"] {
		return lang.Missing("function", "Constructor")
	}
	args := writeArguments(out, s.Function)
	fmt.Fprintf(out, "duipai_the_object := Constructor(%s)\nfor range duipai_.Count() {\nswitch duipai_.Count() {\n", args)
	for i, method := range s.Methods {
		fmt.Fprintf(out, "case %d:\n", i)
		if err := writeCall(out, method, "duipai_the_object.", lang.Capitalise(method.Name), adapted); err != nil {
			return err
		}
	}
	out.WriteString("}\n}\n")
	return nil
}
