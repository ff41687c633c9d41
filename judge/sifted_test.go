package judge_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/verify"
)

func TestAValidatorSiftsTheTestsThatConstraintsGive(t *testing.T) {
	w := newWorkshop(t)
	even := &pack.Package{
		Slug: "half", Kind: problem.KindFunction, Signature: "int half(int n)", Constraints: "1 <= n <= 9",
		Reference:  w.Program("def half(n):\n    assert n % 2 == 0\n    return n // 2"),
		Validators: []pack.Tool{*w.Tool(pack.ConventionICPC, "assert int(input()) % 2 == 0\nexit(42)")},
		Tests:      []pack.Test{{Name: "sample", Sample: true, Input: w.Put("2")}},
	}
	p := w.Load(even)
	w.Expect(p, "def half(n):\n    return -1 if n % 2 else n // 2", judge.Accepted, "")
	// With no fresh seed, only a generated test can fail this.
	if report := must(w.Judge.Submit(t.Context(), p, judge.Submission{Solution: script("def half(n):\n    return 1")}, nil)); report.Verdict != judge.WrongAnswer {
		t.Errorf("knowing the example gets %s", report.Verdict)
	}
	report := must(verify.Problem(t.Context(), w.Judge, p, verify.Options{}))
	if !report.Sound() || !strings.Contains(fmt.Sprint(report.Sections), "so they are no tests") {
		t.Errorf("got %+v", report)
	}

	even.Generator, even.GeneratorSizes = w.Program("print(3)"), []int{1}
	_, err := w.Judge.Complete(t.Context(), even, w.Files)
	_ = refused(t, err, "test own-1-1: the validator refuses")
}
