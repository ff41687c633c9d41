package diagnose_test

import (
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/diagnose"
	"github.com/duipai-oj/duipai/judge/judgetest"
)

func TestGrowthDoublesUntilTheSolutionFails(t *testing.T) {
	j, triplet := judgetest.Parallel(t, "python"), builtIn("increasing-triplet-subsequence")
	crashing := judge.Solution{Language: "python", Source: "def increasingTriplet(nums):\n    assert len(nums) < 1000\n    return False"}
	growth := must(diagnose.New(j).Growth(t.Context(), triplet, crashing))
	if last := growth.Points[len(growth.Points)-1]; growth.StoppedBy != judge.RuntimeError || last.Size < 500 || last.Size >= 1000 {
		t.Errorf("stopped by %q after %+v", growth.StoppedBy, last)
	}
	good := growth.Good.Points
	for i := 1; i < len(good); i++ {
		if good[i].Size/2 != good[i-1].Size || good[i].Time <= 0 {
			t.Errorf("%+v follows %+v", good[i], good[i-1])
		}
	}
	if good[len(good)-1].Size != 500_000 {
		t.Errorf("the good curve ends at %+v", good[len(good)-1])
	}
	if _, err := diagnose.New(j).Growth(t.Context(), builtIn("valid-sudoku"), crashing); err == nil {
		t.Error("a problem of fixed size has a curve")
	}
}
