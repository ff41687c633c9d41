package problemtest_test

import (
	"strings"
	"sync"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/problem/problemtest"
)

type ticker struct{ count, step int }

func (c *ticker) Tick() int {
	c.count += c.step
	return c.count
}

func TestAgreeClass(t *testing.T) {
	by := func(step int) func() *ticker { return func() *ticker { return &ticker{step: step} } }
	p := problem.Class(problem.ClassSpec{
		Class: "Ticker", Methods: []problem.Method{{Name: "tick", Returns: problem.AnyInt()}}, MaxCalls: 9,
		Reference: by(1), Edges: problem.Scripts("Ticker() tick() tick()"),
	})
	failure := func(step, maxCalls int) string {
		r := &recorder{TB: t}
		var done sync.WaitGroup
		done.Go(func() { problemtest.AgreeClass(r, p, by(step), maxCalls) })
		done.Wait()
		return r.failure
	}
	if got := failure(1, 2); got != "" {
		t.Errorf("a right brute force: %s", got)
	}
	if got := failure(2, 2); !strings.Contains(got, "edge-1: the answer[1] is 2, but should be 1") {
		t.Errorf("a wrong brute force: %q", got)
	}
	if got := failure(1, 1); !strings.Contains(got, "no input") {
		t.Errorf("nothing to compare: %q", got)
	}
}
