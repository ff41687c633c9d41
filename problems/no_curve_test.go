package problems_test

import (
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/diagnose"
	"github.com/duipai-oj/duipai/problems"
)

func TestOnlyBoardsAndHandsAreSaidToHaveAFixedSize(t *testing.T) {
	for _, p := range problems.All().Loaded() {
		why := diagnose.WhyNoCurve(p)
		isFixed := strings.Contains(p.Slug, "sudoku") || p.Slug == "poker-straight"
		if strings.Contains(why.En, "fixed size") != isFixed || why.IsZero() != (len(p.Growth) > 0) {
			t.Errorf("%s has the growth generators %v, and is told %q", p.Slug, p.Growth, why.En)
		}
	}
}
