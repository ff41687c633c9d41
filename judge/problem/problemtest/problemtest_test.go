package problemtest_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/problem/problemtest"
)

type recorder struct {
	testing.TB
	failure string
}

func (r *recorder) Fatalf(format string, args ...any) {
	r.failure = fmt.Sprintf(format, args...)
	runtime.Goexit()
}

// failureOf returns what a check says when it fails, or "".
func failureOf(t *testing.T, check func(testing.TB)) string {
	r := &recorder{TB: t}
	var done sync.WaitGroup
	done.Go(func() { check(r) })
	done.Wait()
	return r.failure
}

// ofDigit has no tests but the edges.
func ofDigit(spec problem.Spec) *problem.Problem {
	p := problemtest.Make("task", "signature = 'int f(int n)'\nconstraints = '0 <= n <= 9'", problem.Function(spec)).Load()
	p.Plans = nil
	return p
}

func TestRefuse(t *testing.T) {
	p := ofDigit(problem.Spec{
		Rules: problem.Rules{
			{En: "It is even.", Holds: func(n int) bool { return n%2 == 0 }},
			{En: "It is not 4.", Holds: func(n int) bool { return n != 4 }},
		},
		Reference: func(n int) int { return n },
	})
	for inputs, want := range map[string]string{
		"1 4":    "",
		"1 3":    "no input breaks this rule: It is not 4.",
		"1 4 2":  `"2" is not refused (error: <nil>)`,
		"1 4 10": `parsing "10": n is 10, but must be between 0 and 9`,
	} {
		if got := failureOf(t, func(t testing.TB) { problemtest.Refuse(t, p, strings.Fields(inputs)...) }); got != want {
			t.Errorf("%s: got %q, want %q", inputs, got, want)
		}
	}
}

func TestAgree(t *testing.T) {
	double := func(n int) int { return 2 * n }
	for _, test := range []struct {
		edge       string
		bruteForce func(int) int
		maxBytes   int
		want       string
	}{
		{"3", double, 99, ""},
		{"3", func(n int) int { return n * n }, 99, "disagrees on edge-2: expected 6, but got 9"},
		{"10", double, 99, "parsing edge-2: n is 10"},
		{"3", double, 0, "no input"},
	} {
		p := ofDigit(problem.Spec{
			Reference: double, Edges: []string{"2", test.edge},
		})
		got := failureOf(t, func(t testing.TB) { problemtest.Agree(t, p, test.bruteForce, test.maxBytes) })
		if !strings.Contains(got, test.want) || (got == "") != (test.want == "") {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}

func TestEvery(t *testing.T) {
	if got, want := fmt.Sprint(slices.Collect(problemtest.Every(1, 2, 0, 1))), "[[0] [0 0] [0 1] [1] [1 0] [1 1]]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

type ticker struct{ count, step int }

func (c *ticker) Tick() int {
	c.count += c.step
	return c.count
}

func TestAgreeClass(t *testing.T) {
	by := func(step int) func() *ticker { return func() *ticker { return &ticker{step: step} } }
	const settings = `signature = "class Ticker()\nint tick()"
edges = ["Ticker() tick() tick()"]`
	p := problemtest.Make("task", settings, problem.Class(problem.ClassSpec{Reference: by(1)})).Load()
	p.Plans = nil
	failure := func(step, maxCalls int) string {
		return failureOf(t, func(t testing.TB) { problemtest.AgreeClass(t, p, by(step), maxCalls) })
	}
	if got := failure(1, 2); got != "" {
		t.Errorf("a right brute force: %s", got)
	}
	if got := failure(2, 2); !strings.Contains(got, "edge-1: at index [1], expected 1, but got 2") {
		t.Errorf("a wrong brute force: %q", got)
	}
	if got := failure(1, 1); !strings.Contains(got, "no input") {
		t.Errorf("nothing to compare: %q", got)
	}
}

func TestEveryTreePassesThroughJSON(t *testing.T) {
	trees := []problemtest.Tree{{}}
	for _, root := range problemtest.EveryTree([]int{1, 2, 3}) {
		trees = append(trees, problemtest.Tree{Root: root})
	}
	const want = "[[],[1,null,2,null,3],[1,null,3,2],[2,1,3],[3,1,null,null,2],[3,2,null,1]]"
	if text, err := json.Marshal(trees); err != nil || string(text) != want {
		t.Errorf("got %s (error: %v), want %s", text, err, want)
	}
	var read []problemtest.Tree
	if err := json.Unmarshal([]byte(want), &read); err != nil || !reflect.DeepEqual(read, trees) {
		t.Errorf("reading gives other trees (error: %v)", err)
	}
}
