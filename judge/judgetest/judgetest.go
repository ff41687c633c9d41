// Package judgetest gives tests a real judge.
package judgetest

import (
	"os"
	"testing"

	"github.com/duipai-oj/duipai/judge"
)

// New returns a judge that is closed with the test. It skips the test where code cannot be isolated.
func New(t testing.TB) *judge.Judge { return NewWith(t, judge.Config{}) }

// NewWith is New with a configuration.
func NewWith(t testing.TB, config judge.Config) *judge.Judge {
	t.Helper()
	j, err := judge.New(config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(j.Close)
	needIsolation(t, j)
	return j
}

func needIsolation(t testing.TB, j *judge.Judge) {
	t.Helper()
	if isolation := j.Isolation(); !isolation.Available {
		Skip(t, "%s %s", isolation.Summary.En, isolation.Remedy.En)
	}
}

// Need skips the test unless the language is offered.
func Need(t testing.TB, j *judge.Judge, language string) {
	t.Helper()
	for _, l := range j.Languages(t.Context()) {
		if l.ID != language {
			continue
		}
		if !l.Offered {
			Skip(t, "%s is not available: %s. %s", l.Name, l.Fault, l.Remedy.En)
		}
		return
	}
	t.Fatalf("there is no language %q", language)
}

// Skip skips the test, naming what is missing. In CI, where nothing may be missing, it fails the test.
func Skip(t testing.TB, format string, args ...any) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatalf(format, args...)
	}
	t.Skipf(format, args...)
}
