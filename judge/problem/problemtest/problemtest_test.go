package problemtest_test

import (
	"fmt"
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

func TestAgree(t *testing.T) {
	double := func(n int) int { return 2 * n }
	for _, test := range []struct {
		edge       string
		bruteForce func(int) int
		maxBytes   int
		want       string
	}{
		{"3", double, 99, ""},
		{"3", func(n int) int { return n * n }, 99, "disagrees on edge-2: the answer is 9, but should be 6"},
		{"10", double, 99, "parsing edge-2: n is 10"},
		{"3", double, 0, "no input"},
	} {
		p := problem.Function(problem.Spec{
			Method: "double", Params: problem.Params{problem.Param("n", problem.Int(0, 9))}, Returns: problem.AnyInt(),
			Reference: double, Edges: []string{"2", test.edge},
		})
		r := &recorder{TB: t}
		var done sync.WaitGroup
		done.Go(func() { problemtest.Agree(r, p, test.bruteForce, test.maxBytes) })
		done.Wait()
		if !strings.Contains(r.failure, test.want) || (r.failure == "") != (test.want == "") {
			t.Errorf("got %q, want %q", r.failure, test.want)
		}
	}
}

func TestEvery(t *testing.T) {
	if got, want := fmt.Sprint(slices.Collect(problemtest.Every(1, 2, 0, 1))), "[[0] [0 0] [0 1] [1] [1 0] [1 1]]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
