package judge_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/internal/workshop"
	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/verify"
)

func TestVettingAndGenerating(t *testing.T) {
	w := newWorkshop(t)
	own := w.Doubler("1")
	own.Validators = []pack.Tool{*w.Tool(pack.ConventionICPC, "if int(input()) > 99: print('too large'); exit(43)\nexit(42)")}
	// Solutions ignore the second line, which makes the generated test too long to be a counterexample.
	own.Generator = w.Program("import sys\nseed, size = map(int, sys.argv[1:3])\n" +
		"print(seed % 3 + size)\nprint('0 ' * size)")
	own.GeneratorSizes = []int{50}
	p := w.Load(own)
	var got []string
	for _, test := range must(w.Judge.Vet(t.Context(), p, w.Files, []pack.Test{
		{Input: w.Put("4\n")}, {Input: w.Put("4\n"), Answer: w.Put(" 8")}, {Input: w.Put("4\n"), Answer: w.Put("9\n")}, {Input: w.Put("100\n")},
	})) {
		answer, _ := w.Files.Read(test.Answer)
		got = append(got, answer+test.Fault.En)
	}
	if want := "8\n| 8|9\nthe given answer is 9, but the reference's is 8|the validator refuses this input: too large"; strings.Join(got, "|") != want {
		t.Errorf("got %q", got)
	}
	if batch := must(w.Judge.Generate(t.Context(), p, w.Files, judge.Batch{Generator: "own", Size: 9, Count: 3})); len(batch) != 3 || batch[2].Answer.IsZero() {
		t.Errorf("a batch: %+v", batch)
	}

	wrong := judge.Submission{Solution: script("n = int(input())\nprint(2 * n if n < 5 else 0)")}
	report := must(w.Judge.Submit(t.Context(), p, wrong, nil))
	// The search is held to a count of runs, since its time depends on the load.
	report.Elapsed = time.Minute
	runs := 0
	ctx := judge.WithPauses(t.Context(), func() { runs++ })
	found := must(judgetest.PatientClinic(w.Judge).Counterexample(ctx, p, wrong, report))
	if found == nil || found.Actual != "0\n" || len(strings.Fields(found.Input)) > 12 || runs > 10 {
		t.Errorf("after %d runs the counterexample is %+v", runs, found)
	}
}

func TestAValidatorThatCrashesOnTheProblemsOwnTestsRefusesNoOthers(t *testing.T) {
	w := newWorkshop(t)
	validated := w.Doubler("1", "20")
	validated.Validators = []pack.Tool{*w.Tool(pack.ConventionICPC, "assert int(input()) <= 20\nexit(42)")}
	_, err := w.Judge.Run(t.Context(), w.Load(validated), script(workshop.Doubling), []string{"21"})
	_ = refused(t, err, "AssertionError")

	validated.Tests[0].Answer, validated.Tests[1].Answer = w.Put("2\n"), w.Put("40\n")
	// In Python 2, input gave a number.
	validated.Validators = []pack.Tool{*w.Tool(pack.ConventionICPC, "assert input() <= 20\nexit(42)")}
	p := w.Load(validated)
	if run, err := w.Judge.Run(t.Context(), p, script(workshop.Doubling), []string{"7"}); err != nil || run.Verdict != judge.Accepted {
		t.Errorf("got %+v, %v", run, err)
	}
	if report := must(verify.Problem(t.Context(), w.Judge, p, verify.Options{})); !strings.Contains(fmt.Sprint(report.Sections), "TypeError") {
		t.Errorf("the health report hides it: %v", report.Sections)
	}
}
