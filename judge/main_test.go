package judge_test

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/builtin"
	"github.com/duipai-oj/duipai/judge/diagnose"
	"github.com/duipai-oj/duipai/judge/internal/lang/conformance"
	"github.com/duipai-oj/duipai/judge/internal/workshop"
	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems"
)

var total = conformance.Total

func TestMain(m *testing.M) {
	judge.ServeOracle(slices.Concat(problems.All(), conformance.BuiltIns, builtin.Library{endless}))
	os.Exit(m.Run())
}

func python(body string) judge.Solution {
	return judge.Solution{Language: "python", Source: "def total(numbers):\n    " + strings.ReplaceAll(body, "\n", "\n    ")}
}

func pythonJudge(t *testing.T) *judge.Judge {
	t.Helper()
	t.Parallel()
	j := judgetest.New(t)
	judgetest.Need(t, j, "python")
	return j
}

func builtIn(slug string) *problem.Problem {
	return problems.All().Find(slug).Load()
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func script(source string) judge.Solution { return judge.Solution{Language: "python", Source: source} }

func newWorkshop(t *testing.T) workshop.Workshop { return workshop.New(t, pythonJudge(t)) }

func submit(t *testing.T, j *judge.Judge, p *problem.Problem, language, source string) judge.Report {
	return must(j.Submit(t.Context(), p, judge.Submission{Solution: judge.Solution{Language: language, Source: source}}, nil))
}

// counterexample grants a budget that even a busy machine cannot run out of.
func counterexample(t *testing.T, j *judge.Judge, p *problem.Problem, s judge.Solution) *judge.Case {
	submission := judge.Submission{Solution: s}
	report := must(j.Submit(t.Context(), p, submission, nil))
	report.Elapsed = time.Minute
	clinic := diagnose.New(j)
	clinic.Patient = true
	return must(clinic.Counterexample(t.Context(), p, submission, report))
}
