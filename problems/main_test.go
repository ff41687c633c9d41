package problems_test

import (
	"os"
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/builtin"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems"
)

func TestMain(m *testing.M) {
	judge.ServeOracle(library)
	os.Exit(m.Run())
}

var library = problems.All()

// Every test here has a subtest for each problem that it concerns, so that -run /SLUG selects all that concern one.
func forProblem(t *testing.T, slug string, test func(*testing.T, *problem.Problem)) {
	t.Helper()
	found := library.Find(slug)
	if found == nil {
		t.Fatalf("there is no problem %s", slug)
	}
	t.Run(slug, func(t *testing.T) {
		t.Parallel()
		test(t, load(t, found))
	})
}

// load spares the author of a faulty problem a stack trace, and lets the other problems be tested.
func load(t *testing.T, p *builtin.Problem) *problem.Problem {
	t.Helper()
	defer func() {
		if fault := recover(); fault != nil {
			t.Fatal(fault)
		}
	}()
	return p.Load()
}

// forEachProblem is for a check that takes a few milliseconds.
func forEachProblem(t *testing.T, test func(*testing.T, *problem.Problem)) {
	t.Helper()
	for _, p := range library {
		forProblem(t, p.Slug, test)
	}
}

// forSample is for a costly check. Only the tag thorough runs it on every problem, so that the default tests do not
// grow slow with the catalogue. The sample has one problem of each kind.
func forSample(t *testing.T, test func(*testing.T, *problem.Problem)) {
	t.Helper()
	if thorough {
		forEachProblem(t, test)
		return
	}
	for _, slug := range []string{"valid-parentheses", "min-stack", "a-plus-b", "guess-the-number"} {
		forProblem(t, slug, test)
	}
}
