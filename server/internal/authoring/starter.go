package authoring

import (
	"cmp"
	"context"
	"embed"
	"fmt"
	"strconv"
	"strings"
	"text/template"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

//go:embed _starters
var starters embed.FS

// innerLength keeps the rows and the words of a drawn array short, since their total grows with the product.
const innerLength = 5

// DraftStarter is Starter for a draft as it is stored.
func (s *Service) DraftStarter(ctx context.Context, viewer access.Viewer, slug string, role Role, language string) (string, error) {
	row, err := readDraft(s.store.Read(ctx), viewer, slug)
	if _, unknown := role.title(); err != nil || unknown != nil {
		return "", cmp.Or(err, unknown)
	}
	p := &row.Content.Package
	declared, _, err := Declaration{Kind: p.Kind, Signature: p.Signature, Constraints: p.Constraints}.Read()
	if err != nil {
		return "", err
	}
	return Starter(language, role, declared)
}

// Starter returns the code that a program of a problem starts from. Of the problem it needs only the signature and the bounds.
func Starter(language string, role Role, p *problem.Problem) (string, error) {
	source, _ := judge.Starter(language, string(role))
	if role == Reference {
		source, _ = judge.Stub(language, p)
	}
	if source == "" {
		return "", refusal.New(refusal.Invalid, "there is no template of this program in the language %q", "语言 %q 没有此程序的模板",
			value.Abbreviate(language)).At("language")
	}
	if p.Signature.IsStreams() || role == Reference || role == Interactor {
		return source, nil
	}
	view := starterView{Bounds: p.Bounds, Name: p.Signature.Name}
	if language != "python" {
		return "// Adapt this: it is written for plain numbers, but this problem's inputs and answers are JSON, as in its examples.\n" +
			"// An input has a line for each of " + view.Lines() + ". The Python template fits as it is.\n\n" + source, nil
	}
	name := string(role) + ".py.tmpl"
	fitted, err := template.New(name).Funcs(template.FuncMap{
		"draw": func(s problem.Shape) string { return drawInPython(s, false) }, "arguments": argumentsInPython,
	}).ParseFS(starters, "_starters/"+name)
	var text strings.Builder
	if err == nil {
		err = fitted.Execute(&text, view)
	}
	if err != nil {
		return "", fmt.Errorf("fitting the template of a %s: %w", role, err)
	}
	return text.String(), nil
}

type starterView struct {
	problem.Bounds
	Name string
}

// Lines names the lines of an input, as a list in Python.
func (v starterView) Lines() string {
	if len(v.Methods) > 0 {
		return `["calls", "arguments"]`
	}
	return listOf(v.Params, func(p problem.Parameter) string { return strconv.Quote(p.Name) })
}

func argumentsInPython(params problem.Params) string {
	return listOf(params, func(p problem.Parameter) string { return drawInPython(p.Shape, true) })
}

func listOf(params problem.Params, write func(problem.Parameter) string) string {
	items := make([]string, len(params))
	for i, param := range params {
		items[i] = write(param)
	}
	return "[" + strings.Join(items, ", ") + "]"
}

// drawInPython writes an expression whose value has the shape.
func drawInPython(s problem.Shape, inner bool) string {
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
		return `"".join(random.choices(` + alphabet + ", k=" + lengthInPython(s, inner) + "))"
	default:
		return sequenceInPython(s, inner)
	}
}

func lengthInPython(s problem.Shape, inner bool) string {
	if inner {
		s.MaxLen = min(s.MaxLen, max(s.MinLen, innerLength))
	}
	if s.MinLen == s.MaxLen {
		return strconv.Itoa(s.MinLen)
	}
	return fmt.Sprintf("length(%d, %d)", s.MinLen, s.MaxLen)
}

// sequenceInPython serves for a tree too, since any list of values is a complete tree in level order.
func sequenceInPython(s problem.Shape, inner bool) string {
	length, elem := lengthInPython(s, inner), *s.Elem
	drawn := "[" + drawInPython(elem, true) + " for _ in range(" + length + ")]"
	if s.Unique && elem.Type.Kind == value.KindInt {
		s.MaxLen = int(min(int64(s.MaxLen), elem.Max-elem.Min+1))
		drawn = fmt.Sprintf("random.sample(range(%d, %d), %s)", elem.Min, elem.Max+1, lengthInPython(s, inner))
	}
	if s.Ascending {
		return "sorted(" + drawn + ")"
	}
	return drawn
}
