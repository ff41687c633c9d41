package problems_test

import (
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/diagnose"
	"github.com/duipai-oj/duipai/judge/problem"
)

func TestOnlyProblemsWithNoGrowthHaveNoCurve(t *testing.T) {
	forEachProblem(t, func(t *testing.T, p *problem.Problem) {
		if why := diagnose.WhyNoCurve(p); why.IsZero() != (len(p.Growth) > 0) {
			t.Errorf("it has the growth generators %v, and is told %q", p.Growth, why.En)
		}
	})
}

func TestBoardsAndHandsAreSaidToHaveAFixedSize(t *testing.T) {
	for slug, isFixed := range map[string]bool{
		"valid-sudoku": true, "sudoku-grade": true, "poker-straight": true,
		"climbing-stairs": false, "permutations": false, "spiral-matrix": false, "a-plus-b": false,
	} {
		forProblem(t, slug, func(t *testing.T, p *problem.Problem) {
			if why := diagnose.WhyNoCurve(p); strings.Contains(why.En, "fixed size") != isFixed {
				t.Errorf("it is told %q", why.En)
			}
		})
	}
}
