package judge_test

import (
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/problem"
)

func TestInteraction(t *testing.T) {
	w := newWorkshop(t)
	game := w.Doubler("37", "90")
	game.Kind, game.Reference = problem.KindInteractive, nil
	game.Interactor = w.Tool(pack.ConventionICPC, `secret = int(open(sys.argv[1]).read())
for line, _ in zip(sys.stdin, range(7)):
    assert line != "13\n"
    print("=" if int(line) == secret else "<" if secret < int(line) else ">", flush=True)
    if int(line) == secret: exit(42)
print("no", flush=True)
open(sys.argv[3] + "judgemessage.txt", "w").write("not found")
exit(43)`)
	p := w.Load(game)
	const search = "lo, hi = 1, 100\nwhile True:\n    print(mid := (lo + hi) // 2, flush=True)\n    if (said := input()) == '=': break\n    lo, hi = (lo, mid - 1) if said == '<' else (mid + 1, hi)\n"
	w.Expect(p, search, judge.Accepted, "")
	w.Expect(p, search+"exit(1)", judge.RuntimeError, "code 1")
	w.Expect(p, search+"while True: pass", judge.TimeLimitExceeded, "")
	w.Expect(p, "input()", judge.TimeLimitExceeded, "waited")
	w.Expect(p, "1 / 0", judge.RuntimeError, "ZeroDivisionError")
	w.Expect(p, "pass", judge.WrongAnswer, "not found")
	w.Expect(p, "while True: print(1, flush=True)", judge.WrongAnswer, "not found")
	// It crashes only because it has been rejected.
	if f := w.Expect(p, "while True:\n    print(1, flush=True)\n    input()", judge.WrongAnswer, "not found").Failure; !strings.HasPrefix(f.Actual, ">1\n<>\n>1\n") {
		t.Errorf("the transcript is %q", f.Actual)
	}
	if _, err := w.Judge.Submit(t.Context(), p, judge.Submission{Solution: script("print(13, flush=True)\ninput()")}, nil); err == nil {
		t.Error("a crash of the interactor gave a verdict")
	}
	if run := must(w.Judge.Run(t.Context(), p, script(search), []string{"25"})); run.Cases[0].Actual != ">50\n<<\n>25\n<=\n" {
		t.Errorf("a run: %+v", run)
	}
}

func TestALateRejectionOutranksTheCrashThatItCaused(t *testing.T) {
	w := newWorkshop(t)
	game := w.Doubler("4")
	game.Kind, game.Reference = problem.KindInteractive, nil
	game.Interactor = w.Tool(pack.ConventionICPC, "import os, time\nos.close(1)\ntime.sleep(1)\nos._exit(43)")
	w.Expect(w.Load(game), "input()", judge.WrongAnswer, "")
}

func TestAnInteractorMayCloseItsOutputFirst(t *testing.T) {
	w := newWorkshop(t)
	game := w.Doubler("4")
	game.Kind, game.Reference = problem.KindInteractive, nil
	game.Interactor = w.Tool(pack.ConventionICPC, "import os\nos.write(1, b'4')\nos.close(1)\nos._exit(42 if input() == '8' else 43)")
	w.Expect(w.Load(game), "print(2 * int(open(0).read()))", judge.Accepted, "")
}
