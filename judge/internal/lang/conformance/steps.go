package conformance

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/internal/observe"
	"github.com/duipai-oj/duipai/judge/internal/workshop"
)

// facts are what a "step" comment may state. A PATH is a variable of the innermost frame or a global, and then
// any fields and indices, as in head.next.val or grid.0.1.
//
//	PATH = VALUE     as spell writes it: 7, "ab", null, [1,2], {"a":1}, {val=1,next=null}, and a set {1,2} in order
//	PATH is PATH     both are one object
//	no NAME          there is no such variable
//	@function = NAME, @depth = N, @printed = N, @caller = LINE, @globals = NAME,NAME
type facts struct{ observe.Step }

func (s specimen) checkSteps(t *testing.T, trial *judge.Trial, wanted []directive) {
	attempt := s.attempt(t, trial)
	all := slices.Collect(observe.Each[observe.Step](attempt.Observed))
	if written := bytes.Count(attempt.Observed, []byte("\n")); written != len(all) || written == 0 {
		t.Fatalf("%d of %d steps are sound, after %s: %s", len(all), written, attempt.Verdict, attempt.Message.En)
	}
	if cut := len(s.named("cut")) > 0; cut != (len(all) == observe.MaxSteps+1) {
		t.Errorf("there are %d steps", len(all))
	}
	byLine := map[int][]observe.Step{}
	for _, step := range all {
		if step.Returned == nil {
			byLine[step.Frames[0].Line] = append(byLine[step.Frames[0].Line], step)
		}
	}
	for _, d := range wanted {
		d.requireSteps(t, byLine[d.line])
		d.requireReturns(t, all)
	}
}

func (d directive) requireReturns(t *testing.T, all []observe.Step) {
	if d.name != "returns" {
		return
	}
	var values []string
	for _, step := range all {
		if step.Returned != nil && step.Frames[0].Line == d.line {
			values = append(values, facts{step}.spell(step.Returned, nil))
		}
	}
	if got := strings.Join(values, "; "); got != d.text {
		t.Errorf("line %d returns %q, not %q", d.line, got, d.text)
	}
}

func (d directive) requireSteps(t *testing.T, steps []observe.Step) {
	if d.name == "steps" && strconv.Itoa(len(steps)) != d.text {
		t.Errorf("line %d has %d steps, not %s", d.line, len(steps), d.text)
	}
	which, isStep := strings.CutPrefix(d.name, "step ")
	if !isStep {
		return
	}
	nth := len(steps)
	if which != "last" {
		nth = workshop.Must(strconv.Atoi(which))
	}
	if nth < 1 || nth > len(steps) {
		t.Errorf("line %d has only %d steps", d.line, len(steps))
		return
	}
	for fact := range strings.SplitSeq(d.text, "; ") {
		if got, want := (facts{steps[nth-1]}).compare(fact); got != want {
			t.Errorf("line %d, %s: want %s, but got %s", d.line, d.name, fact, got)
		}
	}
}

const absent = "nothing"

func (f facts) compare(fact string) (got, want string) {
	if name, ok := strings.CutPrefix(fact, "no "); ok {
		return f.spell(f.find(name), nil), absent
	}
	if path, want, ok := strings.Cut(fact, " = "); ok {
		return f.describe(path), want
	}
	left, right, _ := strings.Cut(fact, " is ")
	one, other := f.find(left), f.find(right)
	if one == nil || other == nil || one.Ref == "" {
		return "no object", "one object"
	}
	return one.Ref, other.Ref
}

func (f facts) describe(path string) string {
	switch path {
	case "@function":
		return f.Frames[0].Function
	case "@depth":
		return strconv.Itoa(f.Depth)
	case "@printed":
		return strconv.Itoa(f.Printed)
	case "@caller":
		if len(f.Frames) < 2 {
			return absent
		}
		return strconv.Itoa(f.Frames[1].Line)
	case "@globals":
		var names []string
		for _, global := range f.Globals {
			names = append(names, global.Name)
		}
		return strings.Join(names, ",")
	default:
		return f.spell(f.find(path), nil)
	}
}

func (f facts) resolve(v observe.Value) observe.Value {
	if v.Ref != "" {
		return f.Objects[v.Ref]
	}
	return v
}

func (f facts) find(path string) *observe.Value {
	at := &observe.Value{Fields: slices.Concat(f.Frames[0].Variables, f.Globals)}
	for name := range strings.SplitSeq(path, ".") {
		whole := f.resolve(*at)
		field := slices.IndexFunc(whole.Fields, func(v observe.Variable) bool { return v.Name == name })
		index, err := strconv.Atoi(name)
		switch {
		case field >= 0:
			at = &whole.Fields[field].Value
		case err == nil && index < len(whole.Items):
			at = &whole.Items[index]
		default:
			return nil
		}
	}
	return at
}

// spell writes a value alike for all languages. An object within itself is "cycle".
func (f facts) spell(v *observe.Value, within []string) string {
	switch {
	case v == nil:
		return absent
	case slices.Contains(within, v.Ref):
		return "cycle"
	case v.Ref != "":
		object := f.resolve(*v)
		return f.spell(&object, append(slices.Clip(within), v.Ref))
	case v.Null:
		return "null"
	case v.Text != nil:
		return *v.Text
	case v.String != nil:
		return strconv.Quote(*v.String)
	}
	var parts []string
	for _, item := range v.Items {
		parts = append(parts, f.spell(&item, within))
	}
	for _, entry := range v.Entries {
		parts = append(parts, f.spell(&entry[0], within)+":"+f.spell(&entry[1], within))
	}
	if v.Unordered || v.Entries != nil {
		slices.Sort(parts)
	}
	for _, field := range v.Fields {
		parts = append(parts, field.Name+"="+f.spell(&field.Value, within))
	}
	if v.Length > len(parts) {
		parts = []string{fmt.Sprintf("%d of %d", len(parts), v.Length)}
	}
	if v.Items != nil && !v.Unordered {
		return "[" + strings.Join(parts, ",") + "]"
	}
	return "{" + strings.Join(parts, ",") + "}"
}
