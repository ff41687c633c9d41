package conformance

import (
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/workshop"
	"github.com/duipai-oj/duipai/judge/problem"
)

// passesChecks requires that the language's checked build, if any, compiles an accepted file and finds no fault.
func passesChecks(t *testing.T, j *judge.Judge, p *problem.Problem, filed problem.Solution) {
	solution := judge.SolutionOf(filed)
	if !j.HasChecks(solution.Language) || len(filed.Files) > 0 {
		return
	}
	trial := workshop.Must(j.Begin(t.Context(), p, solution, lang.Checked))
	defer trial.Close()
	if !trial.Compiled() {
		t.Fatal("the checked build does not compile")
	}
	first := workshop.Must(j.OwnCases(t.Context(), p))[0]
	if r := workshop.Must(trial.Judge(t.Context(), first)); r.IsFaulty() {
		t.Errorf("the checked build finds a fault: %s", r.Message.En)
	}
}
