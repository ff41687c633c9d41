package problems_test

import (
	"os"
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems"
)

func TestMain(m *testing.M) {
	judge.ServeOracle(problems.All())
	os.Exit(m.Run())
}

func TestFiledSolutionsEarnTheirVerdicts(t *testing.T) {
	j := judgetest.New(t)
	verdicts := map[string]judge.Verdict{
		problem.FiledAccepted:    judge.Accepted,
		problem.FiledWrongAnswer: judge.WrongAnswer,
		problem.FiledTimeLimit:   judge.TimeLimitExceeded,
		problem.FiledRuntime:     judge.RuntimeError,
	}
	forEachProblem(t, func(t *testing.T, p *problem.Problem) {
		solutions, err := p.Solutions()
		if err != nil {
			t.Fatal(err)
		}
		for _, folder := range []string{problem.FiledAccepted, problem.FiledWrongAnswer} {
			if !slices.ContainsFunc(solutions, func(s problem.Solution) bool { return s.Folder == folder }) {
				t.Errorf("no solution is filed under %s", folder)
			}
		}
		for _, solution := range solutions {
			t.Run(solution.Folder+"/"+solution.Name, func(t *testing.T) {
				t.Parallel()
				language, known := judge.LanguageOfFile(solution.Name)
				if !known {
					t.Fatal("the extension names no language")
				}
				judgetest.Need(t, j, language)
				report, err := j.Submit(t.Context(), p, judge.Submission{Solution: judge.Solution{Language: language, Source: solution.Source}}, nil)
				if err != nil {
					t.Fatal(err)
				}
				if want := verdicts[solution.Folder]; report.Verdict != want {
					t.Errorf("got %s, want %s\n%s", report.Verdict, want, report.CompileOutput)
					if failure := report.Failure; failure != nil {
						t.Logf("on %s: %s", failure.Name, failure.Message.En)
					}
				}
			})
		}
	})
}
