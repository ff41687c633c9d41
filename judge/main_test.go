package judge_test

import (
	"slices"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/builtin"
	"github.com/duipai-oj/duipai/judge/internal/lang/conformance"
	"github.com/duipai-oj/duipai/judge/internal/workshop"
	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems"
)

var (
	total  = conformance.Total
	python = judgetest.TotalInPython
)

func TestMain(m *testing.M) {
	judgetest.Main(m, slices.Concat(problems.All(), conformance.BuiltIns, builtin.Library{endless}))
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

func newWorkshop(t *testing.T) workshop.Workshop {
	return workshop.New(t, judgetest.Parallel(t, "python"))
}

func submit(t *testing.T, j *judge.Judge, p *problem.Problem, language, source string) judge.Report {
	return must(j.Submit(t.Context(), p, judge.Submission{Solution: judge.Solution{Language: language, Source: source}}, nil))
}

// counterexample grants a budget that even a busy machine cannot run out of.
func counterexample(t *testing.T, j *judge.Judge, p *problem.Problem, s judge.Solution) *judge.Case {
	submission := judge.Submission{Solution: s}
	report := must(j.Submit(t.Context(), p, submission, nil))
	report.Elapsed = time.Minute
	return must(judgetest.PatientClinic(j).Counterexample(t.Context(), p, submission, report))
}
