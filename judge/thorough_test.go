//go:build thorough

package judge_test

import (
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/internal/workshop"
	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/problem"
)

// It reads until it has filled the compiler's gibibyte.
func TestThoroughACompilerThatReadsAnEndlessDeviceIsStopped(t *testing.T) {
	requireCompilerStopped(t, judgetest.Parallel(t, "cpp"), `#include "/dev/urandom"`, "compiling took more than")
}

// The interactor has to think for longer than a solution may sleep.
func TestThoroughTheSolutionIsNotBlamedForTheInteractorsThinking(t *testing.T) {
	w := newWorkshop(t)
	game := w.Doubler("4")
	game.Kind, game.Reference, game.Limits.TimeMS = problem.KindInteractive, nil, 200
	game.Interactor = w.Tool(pack.ConventionICPC, "import time\nwhile time.process_time() < 3.6: pass\n"+
		"print(4, flush=True)\nexit(42 if input() == '8' else 43)")
	report := submit(t, w.Judge, w.Load(game), "python", workshop.Doubling)
	if report.Verdict != judge.Accepted {
		t.Errorf("verdict %s: %s", report.Verdict, workshop.Explanation(report))
	}
}
