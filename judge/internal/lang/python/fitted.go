package python

import (
	"fmt"
	"strconv"
	"strings"
	"text/template"

	"github.com/duipai-oj/duipai/judge/constraint"
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
)

// innerLength keeps the rows and the words of a drawn array short, since their total grows with the product.
const innerLength = 5

func fitStarter(role string, p *problem.Problem) (string, error) {
	name := role + ".py.tmpl"
	fitted, err := template.New(name).Funcs(template.FuncMap{
		"draw": func(s *constraint.Shape) string { return draw(s, false) }, "arguments": drawArguments,
	}).ParseFS(starters, "_starters/fitted/"+name)
	if err != nil {
		return "", err
	}
	var text strings.Builder
	err = fitted.Execute(&text, starterView{p.Bounds})
	return text.String(), err
}

type starterView struct{ *constraint.Set }

// Lines names the lines of an input.
func (v starterView) Lines() string { return lang.InputLines(v.Signature) }

func drawArguments(params []*constraint.Shape) string {
	drawn := make([]string, len(params))
	for i, param := range params {
		drawn[i] = draw(param, true)
	}
	return "[" + strings.Join(drawn, ", ") + "]"
}

// draw writes an expression whose value has the shape.
func draw(s *constraint.Shape, inner bool) string {
	alphabet := strconv.Quote(s.Leaf().Alphabet)
	switch s.Type.Kind {
	case value.KindInt, value.KindLong:
		return fmt.Sprintf("random.randint(%d, %d)", s.Min(), s.Max())
	case value.KindDouble:
		return fmt.Sprintf("random.uniform(%v, %v)", s.Low, s.High)
	case value.KindBool:
		return "random.random() < 0.5"
	case value.KindChar:
		return "random.choice(" + alphabet + ")"
	case value.KindString:
		return `"".join(random.choices(` + alphabet + ", k=" + drawLength(s.MinLen(), s.MaxLen(), inner) + "))"
	default:
		return drawSequence(s, inner)
	}
}

func drawLength(least, most int, inner bool) string {
	if inner {
		most = min(most, max(least, innerLength))
	}
	if least == most {
		return strconv.Itoa(least)
	}
	return fmt.Sprintf("length(%d, %d)", least, most)
}

// drawSequence serves for a tree too, since any list of values is a complete tree in level order.
func drawSequence(s *constraint.Shape, inner bool) string {
	length, elem := drawLength(s.MinLen(), s.MaxLen(), inner), s.Elem
	drawn := "[" + draw(elem, true) + " for _ in range(" + length + ")]"
	if s.Distinct && elem.Type.Kind == value.KindInt {
		drawn = fmt.Sprintf("random.sample(range(%d, %d), %s)", elem.Min(), elem.Max()+1, length)
	}
	if s.Sorted() && s.Type.Kind != value.KindTree {
		return "sorted(" + drawn + ")"
	}
	return drawn
}
