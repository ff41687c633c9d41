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
		Reference:  w.program("def half(n):\n    assert n % 2 == 0\n    return n // 2"),
		Validators: []pack.Tool{*w.tool(pack.ConventionICPC, "assert int(input()) % 2 == 0\nexit(42)")},
		Tests:      []pack.Test{{Name: "sample", Sample: true, Input: w.put("2")}},
	}
	p := w.load(even)
	w.expect(p, "def half(n):\n    return -1 if n % 2 else n // 2", judge.Accepted, "")
	// With no fresh seed, only a generated test can fail this.
	if report := must(w.judge.Submit(t.Context(), p, judge.Submission{Solution: script("def half(n):\n    return 1")}, nil)); report.Verdict != judge.WrongAnswer {
		t.Errorf("knowing the example gets %s", report.Verdict)
	}
	report := must(verify.Problem(t.Context(), w.judge, p, verify.Options{}))
	if !report.Sound() || !strings.Contains(fmt.Sprint(report.Sections), "so they are no tests") {
		t.Errorf("got %+v", report)
	}

	even.Generator, even.GeneratorSizes = w.program("print(3)"), []int{1}
	_, err := w.judge.Complete(t.Context(), even, w.files)
	_ = refused(t, err, "test own-1-1: the validator refuses")
}
