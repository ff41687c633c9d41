package python

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"text/template"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
)

// innerLength keeps the rows and the words of a drawn array short, since their total grows with the product.
const innerLength = 5

func fitStarter(role string, p *problem.Problem) (string, error) {
	name := role + ".py.tmpl"
	fitted, err := template.New(name).Funcs(template.FuncMap{
		"draw": func(s problem.Shape) string { return draw(s, false) }, "arguments": drawArguments,
	}).ParseFS(starters, "_starters/fitted/"+name)
	if err != nil {
		return "", err
	}
	var text strings.Builder
	err = fitted.Execute(&text, starterView{Bounds: p.Bounds, Name: p.Signature.Name, signature: p.Signature})
	return text.String(), err
}

type starterView struct {
	problem.Bounds
	Name      string
	signature value.Signature
}

// Lines names the lines of an input.
func (v starterView) Lines() string { return lang.InputLines(v.signature) }

func drawArguments(params problem.Params) string {
	drawn := make([]string, len(params))
	for i, param := range params {
		drawn[i] = draw(param.Shape, true)
	}
	return "[" + strings.Join(drawn, ", ") + "]"
}

// draw writes an expression whose value has the shape.
func draw(s problem.Shape, inner bool) string {
	alphabet := strconv.Quote(cmp.Or(s.Alphabet, "abc"))
	switch s.Type.Kind {
	case value.KindInt, value.KindLong:
		return fmt.Sprintf("random.randint(%d, %d)", s.Min, s.Max)
	case value.KindDouble:
		return fmt.Sprintf("random.uniform(%v, %v)", s.Low, s.High)
	case value.KindBool:
		return "random.random() < 0.5"
	case value.KindChar:
		return "random.choice(" + alphabet + ")"
	case value.KindString:
		return `"".join(random.choices(` + alphabet + ", k=" + drawLength(s, inner) + "))"
	default:
		return drawSequence(s, inner)
	}
}

func drawLength(s problem.Shape, inner bool) string {
	if inner {
		s.MaxLen = min(s.MaxLen, max(s.MinLen, innerLength))
	}
	if s.MinLen == s.MaxLen {
		return strconv.Itoa(s.MinLen)
	}
	return fmt.Sprintf("length(%d, %d)", s.MinLen, s.MaxLen)
}

// sequence serves for a tree too, since any list of values is a complete tree in level order.
func drawSequence(s problem.Shape, inner bool) string {
	length, elem := drawLength(s, inner), *s.Elem
	drawn := "[" + draw(elem, true) + " for _ in range(" + length + ")]"
	if s.Unique && elem.Type.Kind == value.KindInt {
		s.MaxLen = int(min(int64(s.MaxLen), elem.Max-elem.Min+1))
		drawn = fmt.Sprintf("random.sample(range(%d, %d), %s)", elem.Min, elem.Max+1, drawLength(s, inner))
	}
	if s.Ascending {
		return "sorted(" + drawn + ")"
	}
	return drawn
}
