package problemtest

import (
	"testing"

	"github.com/duipai-oj/duipai/judge/problem"
)

// AgreeClass is Agree for a class. Like a reference, bruteForce is a constructor whose
// result has the methods, capitalised. It skips inputs that make more than maxCalls calls.
func AgreeClass(t testing.TB, p *problem.Problem, bruteForce any, maxCalls int) {
	t.Helper()
	rival := problem.Class(problem.ClassSpec{
		About: p.About, Class: p.Signature.Name, Params: p.Bounds.Params, Methods: p.Bounds.Methods, Reference: bruteForce,
	})
	compared := 0
	for _, c := range Cases(t, p) {
		if len(c.Input.Calls) > maxCalls {
			continue
		}
		compared++
		actual, err := rival.Solve(t.Context(), c.Input)
		if err != nil {
			t.Fatalf("driving the brute force through %s: %v", c.Name, err)
		}
		if ruling, err := p.Check(t.Context(), c.Input, c.Expected, actual); err != nil || !ruling.Accepted {
			t.Fatalf("the brute force disagrees on %s: %s (error: %v)", c.Name, ruling.Reason.En, err)
		}
	}
	if compared == 0 {
		t.Fatalf("no input of %s is within %d calls", p.Slug, maxCalls)
	}
}
