package cpp

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/lang/native"
	"github.com/duipai-oj/duipai/judge/value"
)

var solutionClass = regexp.MustCompile(`\b(?:struct|class)\s+Solution\b[^;(){}*=]*\{[^}]*\}`)

// driver writes the file that includes the solution and calls it. Every name
// that it adds starts with duipai_, and its types are spelled before the
// solution can redefine them.
func driver(s value.Signature, source string) (string, error) {
	code := syntax.Code(source)
	active := native.Active(code)
	if err := lang.RequireNames(s, active); err != nil {
		return "", err
	}
	topLevel := lang.TopLevel(active)

	var out strings.Builder
	for _, node := range nodes {
		switch {
		case !native.Defines(topLevel, node.Name) && (s.Uses(node.Kind) || needsDefinition(active, node.Name)):
			out.WriteString(node.Definition)
		case s.Uses(node.Kind):
			fmt.Fprintf(&out, "struct %s;\n", node.Name)
		}
	}
	g := glue{aliases: &out}
	switch {
	case s.IsClass():
		g.class(s)
	case isMethod(active, topLevel, s.Name):
		g.call(s.Function, "(new Solution())->")
	default:
		g.call(s.Function, "")
	}
	fmt.Fprintf(&out, "#include \"solution.cpp\"\n%s", native.Undefine(code))
	// Unoptimised, so that the solution is not inlined here and a crash in it keeps its line.
	fmt.Fprintf(&out, "extern \"C\" __attribute__((__optimize__(0))) int __wrap_main() {\n%s  duipai_driver::finish();\n}\n", &g.body)
	return out.String(), nil
}

// needsDefinition reports whether code uses a node type that the signature does
// not, without taking the name for an alias or a type of its own.
func needsDefinition(code, name string) bool {
	return lang.Mentions(code, name) && !regexp.MustCompile(`\busing\s+`+name+`\b|\b`+name+`\s*;`).MatchString(code)
}

func isMethod(active, topLevel, name string) bool {
	span := solutionClass.FindStringIndex(topLevel)
	if span == nil {
		return false
	}
	return lang.Mentions(active[span[0]:span[1]], name) || !lang.Mentions(topLevel, name)
}

type glue struct {
	aliases *strings.Builder
	body    strings.Builder
	count   int
}

func (g *glue) alias(t value.Type) string {
	g.count++
	fmt.Fprintf(g.aliases, "using duipai_type%d = %s;\n", g.count, types.Of(t))
	return fmt.Sprintf("duipai_type%d", g.count)
}

// arguments reads into variables, as lvalues suit both references and copies.
func (g *glue) arguments(f value.Function) string {
	return lang.JoinParams(f.Params, func(_ int, param value.Param) string {
		fmt.Fprintf(&g.body, "  auto duipai_%s = duipai_driver::Codec<%s>::read();\n", param.Name, g.alias(param.Type))
		return "duipai_" + param.Name
	})
}

func (g *glue) call(f value.Function, receiver string) {
	result := fmt.Sprintf("%s%s(%s)", receiver, f.Name, g.arguments(f))
	if f.Returns.Kind == value.KindVoid {
		fmt.Fprintf(&g.body, "  %s;\n", result)
		result = "duipai_" + f.Mutates
	}
	if f.Answer().Kind != value.KindVoid {
		fmt.Fprintf(&g.body, "  duipai_driver::Codec<%s>::write(%s);\n", g.alias(f.Answer()), result)
	}
}

func (g *glue) class(s value.Signature) {
	args := g.arguments(s.Function)
	fmt.Fprintf(&g.body, "  auto* duipai_the_object = new %s(%s);\n", s.Name, args)
	g.body.WriteString("  for (auto duipai_calls_left = duipai_read_count(); duipai_calls_left--;) switch (duipai_read_count()) {\n")
	for i, method := range s.Methods {
		fmt.Fprintf(&g.body, "  case %d: {\n", i)
		g.call(method, "duipai_the_object->")
		g.body.WriteString("  } break;\n")
	}
	g.body.WriteString("  }\n")
}
