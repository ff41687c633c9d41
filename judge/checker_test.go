package judge_test

import (
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/internal/workshop"
	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/judge/pack"
)

func TestCheckerConventions(t *testing.T) {
	w := newWorkshop(t)
	const read = "def n(i): return int(open(sys.argv[i]).read())\n"
	for convention, source := range map[pack.Convention]string{
		pack.ConventionICPC:    "ok = int(input()) >= n(2) == 2 * n(1) and sys.argv[4] == 'flag'\nopen(sys.argv[3] + 'teammessage.txt', 'w').write('too small')\nexit(42 if ok else 43)",
		pack.ConventionTestlib: "if not n(2) >= n(3) == 2 * n(1): sys.exit('too small')",
		pack.ConventionFPS:     "if not n(3) >= n(2) == 2 * n(1): print('too small'); exit(5)",
	} {
		checked := w.Doubler("1", "20")
		checked.Checker = w.Tool(convention, read+source)
		checked.Checker.Args = []string{"flag"}
		p := w.Load(checked)
		w.Expect(p, "print(99)", judge.Accepted, "")
		w.Expect(p, "print(3)", judge.WrongAnswer, "too small")
		// A checker that crashes has ruled nothing, whatever code its language exits with.
		if report, err := w.Judge.Submit(t.Context(), p, judge.Submission{Solution: script("print('x')")}, nil); err == nil || !strings.Contains(err.Error(), "the checker failed") {
			t.Errorf("%s: after a crash: %s, %v", convention, report.Verdict, err)
		}
	}
	broken := w.Doubler("1")
	broken.Checker = w.Tool(pack.ConventionICPC, "def (")
	_, err := w.Judge.Complete(t.Context(), broken, w.Files)
	_ = refused(t, err, "the checker does not compile")
}

func TestTestsThatShareAnInputKeepTheirOwnFlags(t *testing.T) {
	w := newWorkshop(t)
	flagged := w.Doubler("50", "50", "50")
	flagged.Tests[0].CheckerArgs, flagged.Tests[2].CheckerArgs = []string{"float_tolerance", "0.1"}, []string{"float_tolerance", "0.001"}
	flagged.Comparison.Flags = []string{"float_tolerance", "0.05"}
	p := w.Load(flagged)
	for answer, passed := range map[string]int{"108": 1, "103": 2} {
		if report := w.Expect(p, "print("+answer+")", judge.WrongAnswer, ""); report.TestsPassed != passed {
			t.Errorf("%s passes %d tests", answer, report.TestsPassed)
		}
	}
}

func TestAPanicIsNoRuling(t *testing.T) {
	w := newWorkshop(t)
	judgetest.Need(t, w.Judge, "go")
	checked := w.Doubler("1")
	// Go exits with 2 after a panic, which is also testlib's code for a presentation error.
	checked.Checker = &pack.Tool{Convention: pack.ConventionTestlib, Program: pack.Program{
		Language: "go", Files: []pack.File{{Name: "main.go", Ref: w.Put("package main\nfunc main() { panic(1) }")}},
	}}
	if report, err := w.Judge.Submit(t.Context(), w.Load(checked), judge.Submission{Solution: script(workshop.Doubling)}, nil); err == nil {
		t.Errorf("the verdict is %s", report.Verdict)
	}
}
