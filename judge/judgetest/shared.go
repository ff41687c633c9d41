package judgetest

import (
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/problem"
)

// shared spares each test finding the toolchains, and making tests and programs that another has made.
var shared = sync.OnceValues(func() (*judge.Judge, error) { return judge.New(judge.Config{}) })

// Run is m.Run for a package that uses Shared. It closes that judge at the end.
func Run(m *testing.M) int {
	status := m.Run()
	if j, err := shared(); err == nil {
		j.Close()
	}
	return status
}

// Shared makes the test parallel, and returns the one judge that the package's tests have in common.
// It skips the test unless the languages are offered.
func Shared(t *testing.T, languages ...string) *judge.Judge {
	t.Helper()
	t.Parallel()
	j, err := shared()
	if err != nil {
		t.Fatal(err)
	}
	needIsolation(t, j)
	for _, language := range languages {
		Need(t, j, language)
	}
	return j
}

// TotalInPython is a solution to the conformance suite's problem Total, with the given body.
func TotalInPython(body string) judge.Solution {
	indented := strings.ReplaceAll(body, "\n", "\n    ")
	return judge.Solution{Language: "python", Source: "def total(numbers):\n    " + indented}
}

// WithTimeLimit copies a problem, and gives it one limit for all languages. A test of TLE burns the whole limit.
func WithTimeLimit(p *problem.Problem, limit time.Duration) *problem.Problem {
	copied := *p
	copied.Limits.Time, copied.Limits.Uniform = limit, true
	return &copied
}
