package problems_test

import (
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/verify"
)

func TestEveryProblemIsSound(t *testing.T) {
	j := judgetest.New(t)
	forSample(t, func(t *testing.T, p *problem.Problem) {
		report, err := verify.Problem(t.Context(), j, p, verify.Options{})
		if err != nil {
			t.Fatal(err)
		}
		for _, section := range report.Sections {
			for _, fault := range section.Faults {
				t.Errorf("%s: %s", section.Title.En, fault.En)
			}
		}
		// The report passes over a solution whose language is missing.
		for _, solution := range p.Filed {
			language, _ := judge.LanguageOfFile(solution.Name)
			judgetest.Need(t, j, language)
		}
	})
}
