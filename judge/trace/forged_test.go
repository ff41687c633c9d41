package trace_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/duipai-oj/duipai/judge/internal/observe"
	"github.com/duipai-oj/duipai/judge/trace"
	"github.com/duipai-oj/duipai/judge/trace/tracetest"
)

// flawOf names the first promise of the package that a trace breaks.
func flawOf(t trace.Trace) string {
	encoded, err := json.Marshal(t)
	if err != nil || len(encoded) > trace.MaxBytes+3<<20 || len(t.Steps) > trace.MaxSteps {
		return fmt.Sprintf("%d steps in %d bytes (%v)", len(t.Steps), len(encoded), err)
	}
	for i, v := range t.Values {
		if !utf8.ValidString(v.Text+v.Content) || len(v.Text) > trace.MaxTextBytes+len("…") ||
			strings.Contains(v.Text, "\n") || len(v.Parts) > min(observe.MaxItems, v.Length) ||
			slices.ContainsFunc(slices.Concat(v.Keys, v.Parts), func(part int) bool { return part >= i }) {
			return fmt.Sprintf("the value %+v", v)
		}
	}
	printed, spelled := 0, 0
	for _, step := range t.Steps {
		if step.Printed < printed || !utf8.ValidString(t.Prints[:step.Printed]) ||
			len(step.Stack) > min(step.Depth, observe.MaxFrames) {
			return fmt.Sprintf("the step %+v", step)
		}
		printed = step.Printed
		for _, index := range step.Stack {
			frame := t.Frames[index]
			if ownLine(frame.Line) == 0 || !utf8.ValidString(frame.Function) {
				return fmt.Sprintf("the frame %+v", frame)
			}
			for _, variable := range frame.Variables {
				spelled += len(t.Values[variable.Value].Text)
			}
		}
		if flaw := flawOfHeap(t.Heaps[step.Heap]); flaw != "" {
			return flaw
		}
	}
	if spelled > trace.MaxSpelledBytes {
		return fmt.Sprintf("%d bytes of text", spelled)
	}
	return ""
}

func flawOfHeap(heap []trace.Node) string {
	for _, node := range heap {
		for _, link := range node.Links {
			if link > 0 && !slices.ContainsFunc(heap, func(other trace.Node) bool { return other.ID == link }) {
				return fmt.Sprintf("the node %+v", node)
			}
		}
	}
	return ""
}

func TestAnyObservationsMakeASoundTrace(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		if flaw := flawOf(tracetest.Forged(t)); flaw != "" {
			t.Fatal(flaw)
		}
	})
}

func TestHugeObservationsAreCutOrShortened(t *testing.T) {
	// Each object holds the next one a hundred times.
	var bomb []string
	for i := range 40 {
		items := slices.Repeat([]string{ref(fmt.Sprint(i + 1))}, 100)
		bomb = append(bomb, fmt.Sprintf(`"%d":{"items":[%s]}`, i, strings.Join(items, ",")))
	}
	var aliases, distinct []string
	for i := range 100 {
		aliases = append(aliases, fmt.Sprint("v", i), ref("long"))
	}
	long := `"long":{"string":"` + strings.Repeat("<", 300) + `"}`
	for i := range 300 {
		var pairs []string
		for j := range 20 {
			text := fmt.Sprintf(`{"string":"%d %d %s"}`, i, j, strings.Repeat("<", 200))
			pairs = append(pairs, fmt.Sprint("v", j), text)
		}
		distinct = append(distinct, step(frame("f", 1, pairs...)))
	}
	aliased := stepWith(long, slices.Repeat([]string{frame("f", 1, aliases...)}, 20)...)
	nested := strings.Repeat(`{"items":[`, 2000) + strings.Repeat(`]}`, 2000)
	empties := `{"items":[` + strings.Repeat("{},", 100_000) + `{}]}`
	for name, c := range map[string]struct {
		steps []string
		cut   bool
	}{
		"shared objects":  {[]string{stepWith(strings.Join(bomb, ","), frame("f", 1, "x", ref("0")))}, false},
		"deep nesting":    {[]string{step(frame("f", 1, "x", nested))}, false},
		"a long name":     {[]string{step(frame(strings.Repeat("名", 100_000), 1, "x", number(1)))}, false},
		"empty values":    {[]string{step(frame("f", 1)), step(frame("f", 1, "x", empties))}, true},
		"empty lines":     {[]string{step(frame("f", 1)), strings.Repeat("\n", 1<<20)}, true},
		"one text, often": {slices.Repeat([]string{aliased}, 30), true},
		"many texts":      {distinct, true},
	} {
		got := read(c.steps...)
		if flaw := flawOf(got); flaw != "" || got.Cut != c.cut || len(got.Steps) == 0 {
			t.Errorf("%s: %d steps, cut: %t %s", name, len(got.Steps), got.Cut, flaw)
		}
	}
}
