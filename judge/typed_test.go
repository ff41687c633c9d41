package judge_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/problem/problemtest"
)

// endless has a validator that never ends on 13, and a reference that crashes on 14.
var endless = problemtest.Make("endless", `signature = "int f(int n)"`, problem.Function(problem.Spec{
	Rules: problem.Rules{{En: "Any.", Holds: func(n int) bool {
		for n == 13 {
			time.Sleep(time.Hour)
		}
		return true
	}}},
	Reference: func(n int) int {
		if n == 14 {
			go panic("a crash that nothing can recover from")
			time.Sleep(time.Hour)
		}
		return n
	},
}))

func refused(t *testing.T, err error, want string) *judge.InputError {
	t.Helper()
	refusal, ok := errors.AsType[*judge.InputError](err)
	if !ok || !strings.Contains(refusal.Reason.En, want) || refusal.Reason.Zh == "" {
		t.Fatalf("got %#v, want a refusal with %q", err, want)
	}
	return refusal
}

func TestRunTriesEveryInputFromFreshState(t *testing.T) {
	j := judgetest.Parallel(t, "python")
	solution := python("total.calls = getattr(total, 'calls', 0) + 1\nprint(total.calls)\nreturn 6 // numbers[0]")
	report := must(j.Run(t.Context(), total, solution, []string{"numbers = [1, 5]", "[0]", "[2]", "[2,1]"}))
	var got []string
	for _, c := range report.Cases {
		got = append(got, fmt.Sprint(c.Verdict, " ", c.Input, " ", c.Expected, " ", c.Actual, " ", c.Stdout))
	}
	if want := "AC [1,5] 6 6 1\nRE [0] 0  1\nWA [2] 2 3 1\nAC [2,1] 3 3 1\n"; strings.Join(got, "") != want || report.Verdict != judge.RuntimeError {
		t.Errorf("verdict %s:\n%s", report.Verdict, strings.Join(got, ""))
	}
	if examples := must(j.Run(t.Context(), total, python("return sum(numbers)"), nil)); len(examples.Cases) != len(total.Examples) || examples.Verdict != judge.Accepted {
		t.Errorf("with no inputs: %+v", examples)
	}
	if broken := must(j.Run(t.Context(), total, python("return ("), nil)); broken.Verdict != judge.CompileError || !strings.Contains(broken.CompileOutput, "line 2") {
		t.Errorf("with a syntax error: %+v", broken)
	}
}

func TestIllegalInputIsRefusedByName(t *testing.T) {
	j, poker := judgetest.Parallel(t, "python"), builtIn("poker-straight")
	_, err := j.Run(t.Context(), poker, python("pass"), []string{"[1,2,3,4,5]", "[1,2,14,4,5]"})
	if refusal := refused(t, err, "numbers[2] is 14, but must be between 0 and 13"); refusal.Index != 1 {
		t.Errorf("the index is %d", refusal.Index)
	}
	_, err = j.Answer(t.Context(), poker, "[0,0,0,0,0]", "")
	_ = refused(t, err, "jokers")
	_, err = j.Run(t.Context(), poker, python("pass"), make([]string, judge.MaxRunInputs+1))
	_ = refused(t, err, "at most 20")
	_, err = j.Run(t.Context(), poker, python(strings.Repeat("#", judge.MaxSourceBytes)), nil)
	_ = refused(t, err, "256 KiB")
}

func TestATypedAnswerGoesThroughTheChecker(t *testing.T) {
	j, pairs := judgetest.Parallel(t, "python"), builtIn("find-k-pairs-with-smallest-sums")
	const input = "nums1 = [1,2], nums2 = [1,2], k = 2"
	for _, typed := range []string{"", " \n", "[[1,1],[1,2]]", "[[2,1],[1,1]]"} {
		if test, err := j.Answer(t.Context(), pairs, input, typed); err != nil || test.Input != "[1,2]\n[1,2]\n2" {
			t.Errorf("%q: %+v, %v", typed, test, err)
		}
	}
	_, err := j.Answer(t.Context(), pairs, input, "[[1, 1], [2, 2]]")
	if refusal := refused(t, err, "smaller sum"); refusal.Typed != "[[1,1],[2,2]]" || !strings.HasPrefix(refusal.Reference, "[[1,1],") {
		t.Errorf("got %+v", refusal)
	}
}

func TestAProblemsOwnCodeCannotHangOrCrashTheJudge(t *testing.T) {
	j := judgetest.Parallel(t, "python")
	_, err := j.Answer(t.Context(), endless.Load(), "13", "")
	_ = refused(t, err, "took more than")

	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	if _, err := j.Answer(ctx, endless.Load(), "13", ""); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("when the caller leaves: %v", err)
	}
	if _, err := j.Answer(t.Context(), endless.Load(), "14", ""); err == nil || !strings.Contains(err.Error(), "died") {
		t.Errorf("after a crash: %v", err)
	}
	if test, err := j.Answer(t.Context(), endless.Load(), "12", ""); err != nil || test.Expected != "12" {
		t.Errorf("afterwards: %+v, %v", test, err)
	}
}
