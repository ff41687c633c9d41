package judge_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/internal/workshop"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/verify"
)

func TestWithoutAReference(t *testing.T) {
	w := newWorkshop(t)
	loose := w.Doubler("1")
	loose.Reference = nil
	_, err := w.Judge.Complete(t.Context(), loose, w.Files)
	_ = refused(t, err, "test 1: this problem has no reference")

	loose.Tests[0].Answer = w.Put("2\n")
	p := w.Load(loose)
	cases := must(w.Judge.Run(t.Context(), p, script("print(input())"), []string{"1", "5"})).Cases
	if cases[0].Verdict != judge.WrongAnswer || cases[0].Unchecked || !cases[1].Unchecked || cases[1].Actual != "5\n" {
		t.Errorf("got %+v", cases)
	}
	if test := must(w.Judge.Answer(t.Context(), p, "5", "10")); test.Input != "5\n" || test.Expected != "10\n" {
		t.Errorf("a typed test: %+v", test)
	}
}

func TestARequiredVerdictMayFollowAnotherFailure(t *testing.T) {
	w := newWorkshop(t)
	filed := w.Doubler("1", "20")
	for name, source := range map[string]string{"late.py": "print(1 // (20 - int(input())))", "never.py": "print(0)"} {
		filed.Solutions = append(filed.Solutions, pack.Solution{Name: name, Program: *w.Program(source), Permitted: []string{"WA", "RE"}, Required: []string{"RE"}})
	}
	report := fmt.Sprint(must(verify.Problem(t.Context(), w.Judge, w.Load(filed), verify.Options{})).Sections)
	if !strings.Contains(report, "never.py gets WA, and RE on no test") || strings.Contains(report, "late.py") {
		t.Errorf("got %s", report)
	}
}

func TestTheTimeLimitIsDerivedFromSolutions(t *testing.T) {
	w := newWorkshop(t)
	derived := w.Doubler("1")
	derived.Limits = pack.Limits{DeriveFactor: 2.5, DeriveStepMS: 500, Uniform: true}
	derived.Solutions = []pack.Solution{
		{Name: "accepted/slow.py", Permitted: []string{"AC"}, Program: *w.Program("import time\nwhile time.process_time() < 0.25: pass\n" + workshop.Doubling)},
		{Name: "time_limit_exceeded/endless.py", Permitted: []string{"TLE", "WA"}, Program: *w.Program("while True: pass")},
	}
	p := w.Load(derived)
	if p.Limits.Time.Seconds() != 1 {
		t.Errorf("the limit is %v", p.Limits.Time)
	}
	if report := must(verify.Problem(t.Context(), w.Judge, p, verify.Options{})); !report.Sound() {
		t.Errorf("got %+v", report)
	}
	derived.Solutions[0].Permitted, derived.Limits.DeriveFromAccepted = []string{"AC", "WA"}, true
	if limit := w.Load(derived).Limits.Time; limit.Milliseconds() != 500 {
		t.Errorf("from accepted solutions alone, the limit is %v", limit)
	}
}

func TestAnAuthoredFunctionGetsAllThatABuiltInHas(t *testing.T) {
	w := newWorkshop(t)
	p := w.Load(&pack.Package{
		Slug: "top", Kind: problem.KindFunction, Signature: "int[] top(int[] nums, int k)",
		Constraints: "1 <= nums.length <= 1000\n-99 <= nums[i] <= 99\n1 <= k <= nums.length",
		Comparison:  pack.Comparison{Name: "any-order"}, Reference: w.Program("def top(nums, k):\n    return sorted(nums)[-k:]"),
		Tests: []pack.Test{{Name: "sample", Sample: true, Input: w.Put("nums = [3,1,2], k = 2")}},
	})
	if p.Examples[0].Input != "[3,1,2]\n2" || p.Examples[0].Output != "[2,3]" {
		t.Errorf("the example is %+v", p.Examples[0])
	}
	w.Expect(p, "def top(nums, k):\n    return nlargest(k, nums)", judge.Accepted, "")
	if found := counterexample(t, w.Judge, p, script("def top(nums, k):\n    return nlargest(k, set(nums))")); found == nil || found.Input != "[0,0]\n2" {
		t.Errorf("the counterexample is %+v", found)
	}
	_, err := w.Judge.Run(t.Context(), p, script(""), []string{"[1]\n2"})
	_ = refused(t, err, "k")
	if report := must(verify.Problem(t.Context(), w.Judge, p, verify.Options{})); !report.Sound() {
		t.Errorf("got %+v", report)
	}
}

func TestAFreshTestFromAnOlderRevisionIsAnsweredAgain(t *testing.T) {
	w := newWorkshop(t)
	stale := []judge.Test{{Origin: judge.FromFreshSeed, Input: "4", Expected: "12"}, {Origin: judge.FromFreshSeed, Input: "1 2", Expected: "3"}}
	report := must(w.Judge.Submit(t.Context(), w.Load(w.Doubler("1")), judge.Submission{Solution: script(workshop.Doubling), Extra: stale}, nil))
	if report.Verdict != judge.Accepted || report.TestsTotal != 2 {
		t.Errorf("got %+v", report)
	}
}
