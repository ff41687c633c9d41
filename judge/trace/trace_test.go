package trace_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/trace"
)

const sourceLines = 9

func ownLine(reported int) int {
	if reported < 1 || reported > sourceLines {
		return 0
	}
	return reported
}

func readWith(source, prints string, steps ...string) trace.Trace {
	observed := []byte(strings.Join(steps, "\n"))
	return trace.Read(trace.Run{Source: source, OwnLine: ownLine, Observed: observed, Prints: prints})
}

func read(steps ...string) trace.Trace { return readWith("", "", steps...) }

// frame takes names and values in turn.
func frame(function string, line int, pairs ...string) string {
	return fmt.Sprintf(`{"function":%q,"line":%d,"variables":[%s]}`, function, line, named(pairs...))
}

func named(pairs ...string) string {
	var variables []string
	for pair := range slices.Chunk(pairs, 2) {
		variables = append(variables, fmt.Sprintf(`{"name":%q,"value":%s}`, pair[0], pair[1]))
	}
	return strings.Join(variables, ",")
}

func step(frames ...string) string { return stepWith("", frames...) }

func stepWith(objects string, frames ...string) string {
	return fmt.Sprintf(`{"depth":%d,"objects":{%s},"frames":[%s]}`, len(frames), objects, strings.Join(frames, ","))
}

func number(n int) string   { return fmt.Sprintf(`{"text":"%d"}`, n) }
func ref(key string) string { return fmt.Sprintf(`{"ref":%q}`, key) }

func array(numbers ...int) string {
	items := make([]string, len(numbers))
	for i, n := range numbers {
		items[i] = number(n)
	}
	return `{"items":[` + strings.Join(items, ",") + `]}`
}

func object(key string, fields ...string) string {
	return fmt.Sprintf(`%q:{"type":"T","fields":[%s]}`, key, named(fields...))
}

const null = `{"text":"None","null":true}`

// variablesAt marks with a star those that have changed.
func variablesAt(t trace.Trace, at int) string {
	var shown []string
	for _, v := range t.Innermost(t.Steps[at]).Variables {
		text := v.Name + "=" + t.Values[v.Value].Text
		if v.Changed {
			text += "*"
		}
		shown = append(shown, text)
	}
	return strings.Join(shown, " ")
}

func TestTextsOfValues(t *testing.T) {
	objects := strings.Join([]string{
		`"loop":{"items":[` + number(1) + `,` + ref("loop") + `]}`, `"alias":` + ref("alias"),
		object("a", "val", number(1), "next", ref("b")), object("b", "val", number(2), "next", null),
		object("ring", "Val", number(7), "Next", ref("ring")),
		object("root", "val", number(3), "left", null, "right", ref("leaf")),
		object("leaf", "val", number(4), "left", null, "right", null),
		object("span", "l", number(0), "r", number(5)),
	}, ",")
	for value, want := range map[string]string{
		`{"text":"-9223372036854775808"}`:                  "-9223372036854775808",
		`{"text":"a\nb\u202e"}`:                            "a b ",
		`{"string":"中\"\n"}`:                               `"中\"\n"`,
		`{"string":"ab","length":900}`:                     `"ab"…`,
		array():                                            "[]",
		`{"items":[` + array(1, 2) + `],"length":5}`:       "[[1,2],…]",
		`{"items":[` + number(1) + `],"unordered":true}`:   "{1}",
		`{"entries":[[{"string":"k"},` + array(1) + `]]}`:  `{"k": [1]}`,
		`{"items":[` + ref("a") + `,` + ref("leaf") + `]}`: "[→1,→4]",
		ref("loop"):    "[1,…]",
		ref("alias"):   "…",
		ref("missing"): "…",
		ref("a"):       "[1,2]",
		ref("ring"):    "[7,↩7]",
		ref("root"):    "[3,null,4]",
		ref("span"):    "T{l: 0, r: 5}",
	} {
		if got := variablesAt(read(stepWith(objects, frame("f", 1, "x", value))), 0); got != "x="+want {
			t.Errorf("%s reads as %s, not %s", value, got, want)
		}
	}
}

func TestMembersStandInForTheReceiver(t *testing.T) {
	locals := frame("f", 1, "self", ref("s"), "i", number(1), "i", number(2))
	got := variablesAt(read(stepWith(object("s", "size", number(3)), locals)), 0)
	if got != "self.size=3 i=2" {
		t.Error(got)
	}
}

func TestACallerShowsAllThatACallChanged(t *testing.T) {
	traced := read(
		step(frame("main", 1, "a", array(1, 2, 3), "n", number(3))),
		step(frame("f", 5, "n", number(0)), frame("main", 1, "a", array(1, 2, 3), "n", number(3))),
		step(frame("f", 6, "n", number(0)), frame("main", 1, "a", array(1, 9, 3), "n", number(3))),
		step(frame("main", 2, "a", array(1, 9, 3), "n", number(3), "k", number(0))),
		step(frame("f", 5, "n", number(1)), frame("main", 2, "a", array(1, 9, 3))),
	)
	for at, want := range []string{"a=[1,2,3] n=3", "n=0", "n=0", "a=[1,9,3]* n=3 k=0*", "n=1"} {
		if got := variablesAt(traced, at); got != want {
			t.Errorf("step %d has %s, not %s", at, got, want)
		}
	}
	a := traced.Innermost(traced.Steps[3]).Variables[0]
	if got := traced.ChangedParts(a.Was, a.Value); !slices.Equal(got, []bool{false, true, false}) {
		t.Errorf("the changed cells are %v", got)
	}
}

func TestOnlyMoreStepsThanTheLimitCutATrace(t *testing.T) {
	own, foreign := step(frame("f", 1)), step(frame("driver", sourceLines+1))
	for _, c := range []struct {
		steps []string
		kept  int
		cut   bool
	}{
		{slices.Repeat([]string{own}, trace.MaxSteps), trace.MaxSteps, false},
		{slices.Repeat([]string{own}, trace.MaxSteps+1), trace.MaxSteps, true},
		{append(slices.Repeat([]string{foreign}, trace.MaxSteps-1), own, own), 1, true},
		{[]string{own, "junk", foreign, `{}`, own, own[:20]}, 2, false},
	} {
		if got := read(c.steps...); len(got.Steps) != c.kept || got.Cut != c.cut {
			t.Errorf("%d lines give %d steps, cut: %t", len(c.steps), len(got.Steps), got.Cut)
		}
	}
}

func TestSubscriptsInEachLanguage(t *testing.T) {
	before := frame("f", 1, "n", number(3), "i", number(0), "j", number(0), "lo", number(0), "mid", number(0))
	after := frame("f", 1, "n", number(3), "i", number(1), "j", number(1), "lo", number(1), "mid", number(1))
	for source, want := range map[string]string{
		"a[i] = a[i - 1] + a[j++] + a[n]":         "[[i j] []]",
		"if a[i-1] == b[j]:":                      "[[i-1] []]",
		"return a[n - 1]":                         "[[n-1] []]",
		"int b[n], a[n];\nx = new int[n]; // end": "[[] []]",
		"int x = a[b[i]] + a[i * 2];":             "[[] []]",
		"self.a[i][j + 1] = 0":                    "[[i] [j+1]]",
		"a.get(i).set(j, 0);":                     "[[i] [j]]",
		"a.charAt(i)":                             "[[i] []]",
		"&a[i as usize..=j]":                      "[[i j] []]",
		"for i, x in enumerate(a):":               "[[i] []]",
		"for i := range a {":                      "[[i] []]",
		"int mid = lo + (j - lo) / 2;\na[mid]":    "[[mid j lo] []]",
		"  # a[i]\n// a[j]":                       "[[] []]",
	} {
		if got := fmt.Sprint(readWith(source, "", step(before), step(after)).Subscripts["a"]); got != want {
			t.Errorf("%q gives %s, not %s", source, got, want)
		}
	}
}
