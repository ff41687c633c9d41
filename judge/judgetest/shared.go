package judgetest

import (
	"strings"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/builtin"
	"github.com/duipai-oj/duipai/judge/diagnose"
	"github.com/duipai-oj/duipai/judge/problem"
)

// shared spares each test finding the toolchains, and making tests and programs that another has made.
var shared *judge.Judge

// Main is the TestMain of a package that uses Shared. It takes every built-in problem that its tests judge.
func Main(m *testing.M, builtIns builtin.Library) {
	judge.ServeOracle(builtIns)
	j, err := judge.New(judge.Config{BuiltIns: builtIns})
	if err != nil {
		panic(err)
	}
	defer j.Close()
	shared = j
	m.Run()
}

// Parallel is Shared for a test that runs beside others.
func Parallel(t *testing.T, languages ...string) *judge.Judge {
	t.Helper()
	t.Parallel()
	return Shared(t, languages...)
}

// Shared returns the one judge that a package's tests have in common.
// It skips the test unless the languages are offered.
func Shared(t testing.TB, languages ...string) *judge.Judge {
	t.Helper()
	if shared == nil {
		t.Fatal("this package's TestMain must call judgetest.Main")
	}
	needIsolation(t, shared)
	for _, language := range languages {
		Need(t, shared, language)
	}
	return shared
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

// PatientClinic diagnoses with budgets that even a busy machine cannot run out of.
func PatientClinic(j *judge.Judge) *diagnose.Clinic {
	clinic := diagnose.New(j)
	clinic.Patient = true
	return clinic
}
