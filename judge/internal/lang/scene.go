package lang

import (
	"bytes"
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"regexp"
	"slices"
	"strconv"

	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/internal/observe"
)

// Scene is the state in which a line began, just before it crashed. The zero Scene knows nothing.
type Scene struct {
	step observe.Step
	// isStale says that the line may have changed its numbers and pointers since.
	isStale bool
}

const maxSceneBytes = 1 << 20

var changesAsItGoes = regexp.MustCompile(`\b(?:for|while)\b.*;|\+\+.*\[|--.*\[|\[[^\]]*(?:\+\+|--)|;\s*[^\s}]`)

// SceneOf reads the last step of a failure's trace, if the trace is whole and ends on the line.
func SceneOf(f Failure, line Excerpt) Scene {
	steps := bytes.TrimSpace(f.Watched)
	last := steps[bytes.LastIndexByte(steps, '\n')+1:]
	if bytes.Count(steps, []byte("\n")) >= observe.MaxSteps || len(last) > maxSceneBytes {
		return Scene{}
	}
	var step observe.Step
	if json.Unmarshal(last, &step) != nil || len(step.Frames) == 0 || step.Returned != nil {
		return Scene{}
	}
	if step.Frames[0].Line != line.Number {
		return Scene{}
	}
	return Scene{step: step, isStale: changesAsItGoes.MatchString(line.Code)}
}

// BadIndex explains an index out of range, which one of the suspects has used. A negative length is unknown.
// method is the one that was given the index, or empty for brackets.
func (s Scene) BadIndex(line int, method string, suspects []Subscript, index, length int64) finding.Finding {
	say := func(access finding.Access) finding.Finding {
		if method != "" {
			return finding.BadIndexInCall(line, method, access)
		}
		return finding.BadIndex(finding.Exception, line, access)
	}
	access := AccessOf(suspects, index, length)
	if access.Name != "" && length >= 0 {
		return say(access)
	}
	left := slices.DeleteFunc(slices.Clone(suspects), func(suspect Subscript) bool {
		return s.clears(suspect, index, length)
	})
	settled := AccessOf(left, index, length)
	size, isSized := s.length(settled.Name)
	if !isSized {
		found := say(access)
		found.WantsTrace = len(suspects) > 0
		return found
	}
	settled.Length = size
	return say(settled).With(s.numbersIn(left))
}

// clears reports whether a subscript cannot be the one that failed.
func (s Scene) clears(suspect Subscript, index, length int64) bool {
	size, isSized := s.length(suspect.Name)
	if isSized && length >= 0 && size != length {
		return true
	}
	used, isKnown := s.integer(parse(suspect.Index))
	return isKnown && used != index
}

// numbersIn lists the integer variables of subscripts.
func (s Scene) numbersIn(subscripts []Subscript) (values []finding.Named) {
	for _, subscript := range subscripts {
		for _, name := range (Excerpt{Code: subscript.Name + " " + subscript.Index}).Names() {
			number, isKnown := s.integer(ast.NewIdent(name))
			named := finding.Named{Name: name, Value: strconv.FormatInt(number, 10)}
			if isKnown && !slices.Contains(values, named) {
				values = append(values, named)
			}
		}
	}
	return values
}

// OnlyNull is the one of several expressions that is null, or empty if there is a doubt.
func (s Scene) OnlyNull(expressions []string) string {
	var nulls []string
	for _, expression := range expressions {
		if s.value(parse(expression)).Null && !s.isStale {
			nulls = append(nulls, expression)
		}
	}
	return Only(nulls)
}

// parse gives nil for what Go would not take. Names, fields, subscripts and sums are alike in Java.
func parse(expression string) ast.Expr {
	parsed, err := parser.ParseExpr(expression)
	if err != nil {
		return nil
	}
	return parsed
}

func (s Scene) length(expression string) (int64, bool) {
	v := s.value(parse(expression))
	if v.String != nil {
		// Languages count other characters in different units.
		isPlain := v.Length == 0 && len(*v.String) == len([]rune(*v.String))
		return int64(len(*v.String)), isPlain
	}
	return int64(max(v.Length, len(v.Items))), v.Items != nil
}

func (s Scene) integer(expression ast.Expr) (int64, bool) {
	switch e := expression.(type) {
	case *ast.BasicLit:
		number, err := strconv.ParseInt(e.Value, 0, 64)
		return number, err == nil
	case *ast.ParenExpr:
		return s.integer(e.X)
	case *ast.BinaryExpr:
		left, hasLeft := s.integer(e.X)
		right, hasRight := s.integer(e.Y)
		if e.Op == token.SUB {
			right = -right
		}
		return left + right, hasLeft && hasRight && (e.Op == token.ADD || e.Op == token.SUB)
	}
	text := s.value(expression).Text
	if text == nil || s.isStale {
		return 0, false
	}
	number, err := strconv.ParseInt(*text, 10, 64)
	return number, err == nil
}

// value is zero if it is not known.
func (s Scene) value(expression ast.Expr) observe.Value {
	var found observe.Value
	switch e := expression.(type) {
	case *ast.Ident:
		found = s.variable(e.Name)
	case *ast.SelectorExpr:
		found = among(s.value(e.X).Fields, e.Sel.Name)
	case *ast.IndexExpr:
		items := s.value(e.X).Items
		if index, isKnown := s.integer(e.Index); isKnown && 0 <= index && index < int64(len(items)) {
			found = items[index]
		}
	}
	return s.follow(found)
}

func (s Scene) follow(v observe.Value) observe.Value {
	if v.Ref == "" {
		return v
	}
	return s.step.Objects[v.Ref]
}

func (s Scene) variable(name string) observe.Value {
	if len(s.step.Frames) == 0 {
		return observe.Value{}
	}
	locals := s.step.Frames[0].Variables
	receiver := s.follow(among(locals, "this"))
	return among(slices.Concat(locals, receiver.Fields, s.step.Globals), name)
}

func among(variables []observe.Variable, name string) observe.Value {
	at := slices.IndexFunc(variables, func(v observe.Variable) bool { return v.Name == name })
	if at < 0 {
		return observe.Value{}
	}
	return variables[at].Value
}
