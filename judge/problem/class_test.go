package problem_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/judge/value"
)

type counter struct{ total int }

func (c *counter) Add(n int) { c.total += n }
func (c *counter) Sum() int  { return c.total }

const tallySettings = `signature = "class Tally(int start)\nvoid add(int n)\nint sum()"
constraints = "0 <= start, n <= 9\n1 <= calls <= 3"`

func class(spec problem.ClassSpec) *problem.Problem { return load(tallySettings, problem.Class(spec)) }

func tally(then ...problem.Call) problem.ClassSpec {
	return problem.ClassSpec{
		Rules: problem.Rules{{En: "It ends with sum.", Zh: "以 sum 结束。", Holds: func(calls problem.Calls) bool {
			return calls.Then[len(calls.Then)-1].Method == "sum"
		}}},
		Reference: func(start int) *counter { return &counter{start} },
		Generators: problem.ClassGenerators{"fixed": {Make: func(*gen.Rand, int) problem.Calls {
			return problem.Calls{New: problem.Args{5}, Then: then}
		}}},
	}
}

func TestClass(t *testing.T) {
	spec := tally(problem.Call{Method: "add", Args: problem.Args{2}}, problem.Call{Method: "sum"})
	spec.Checker = func(calls problem.Calls, expected, actual []any) error {
		return phrase.Verbatim(fmt.Sprint(calls, expected, actual))
	}
	p := class(spec)
	c := problemtest.Generate(t, p, "fixed", 0, 1)
	if got := value.Format(c.Expected); got != "[null,null,7]" || p.Kind() != "class" {
		t.Errorf("a %s gives %s", p.Kind(), got)
	}
	ruling, err := p.Check(t.Context(), c.Input, c.Expected, []value.Value{nil, nil, int64(8)})
	if want := "{[5] [{add [2]} {sum []}]} [<nil> 7] [<nil> 8]"; err != nil || ruling.Reason.En != want {
		t.Errorf("the checker saw %q (error: %v), want %q", ruling.Reason.En, err, want)
	}
	want := []string{"`0 ≤ start ≤ 9`", "In `add`: `0 ≤ n ≤ 9`", "The number of calls after the constructor is between 1 and 3.", "It ends with sum."}
	var got []string
	for _, line := range p.Constraints() {
		got = append(got, line.En)
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestClassRefusals(t *testing.T) {
	sum := problem.Call{Method: "sum"}
	for want, then := range map[string][]problem.Call{
		"there are 0 calls":         nil,
		"there are 4 calls":         {sum, sum, sum, sum},
		"calls[2], add: n is 10":    {sum, {Method: "add", Args: problem.Args{10}}},
		"It ends with sum.":         {{Method: "add", Args: problem.Args{1}}},
		`Tally has no method "pop"`: {{Method: "pop"}},
		"add takes 1 arguments":     {{Method: "add"}},
	} {
		p := class(tally(then...))
		in, err := p.Generate(t.Context(), "fixed", 0, 1)
		if err == nil {
			err = p.Validate(t.Context(), in)
		}
		wantError(t, err, want)
	}
}

func TestMisdeclaredClassesPanicAtOnce(t *testing.T) {
	for want, change := range map[string][2]string{
		"the reference has no method Pop": {"sum", "pop"},
		"Sum of the reference must be":    {"int sum", "boolean sum"},
		"the reference must be a func(":   {"int start", "long start"},
	} {
		wantPanic(t, want, func() { load(strings.Replace(tallySettings, change[0], change[1], 1), problem.Class(tally())) })
	}
	wantPanic(t, "the reference must be a constructor", func() { class(problem.ClassSpec{}) })
}
