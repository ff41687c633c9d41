package judge_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/internal/lang/conformance"
	"github.com/duipai-oj/duipai/judge/judgetest"
)

func TestAFailureShowsTheCaseAndOnlyItsOwnPrints(t *testing.T) {
	j := judgetest.Parallel(t, "python")
	var progress []int
	report := must(j.Submit(t.Context(), total, judge.Submission{Solution: python("print(len(numbers), '\\0', end='')\nreturn sum(map(abs, numbers))")},
		func(p judge.Progress) { progress = append(progress, p.TestsPassed, p.TestsTotal) }))
	f := report.Failure
	if got := fmt.Sprint(report.Verdict, report.TestsPassed, progress); got != "WA1 [0 5 1 5]" {
		t.Errorf("got %s", got)
	}
	if got := strings.Join([]string{f.Name, f.Input, f.Expected, f.Actual, f.Stdout, f.Message.En}, "|"); got != "example-2|[5,-7,9]|7|21|3 \uFFFD|expected 7, but got 21" {
		t.Errorf("got %s", got)
	}
}

func TestALargeFailureIsCutButCanBeFetchedWhole(t *testing.T) {
	j := judgetest.Parallel(t, "python")
	f := must(j.Submit(t.Context(), total, judge.Submission{Solution: python("print('x' * len(numbers))\nreturn sum(numbers[:99])")}, nil)).Failure
	whole, found, err := j.Test(t.Context(), total, f.Name)
	if !f.InputCut || len(f.Input) > judge.MaxShownBytes+3 || len(f.Stdout) > judge.MaxShownBytes || !strings.Contains(f.Stdout, "… (+") {
		t.Errorf("cut: %t, %d bytes of input and %d of prints", f.InputCut, len(f.Input), len(f.Stdout))
	}
	if !found || err != nil || strings.Count(whole.Input, ",") != 99_999 || whole.Expected != f.Expected {
		t.Errorf("the whole test: %t, %v, %.40s", found, err, whole.Input)
	}
}

func TestFreshTestsDefeatAMemorisedTable(t *testing.T) {
	j := judgetest.Parallel(t, "python")
	table := "return {"
	for _, test := range must(j.Tests(t.Context(), total)) {
		table += fmt.Sprintf("%d: %s, ", len(strings.FieldsFunc(must2(j.Test(t.Context(), total, test.Name)).Input, isPunctuation)), test.Expected)
	}
	s := judge.Submission{Solution: python(table + "}.get(len(numbers), 0)")}
	if report := must(j.Submit(t.Context(), total, s, nil)); report.Verdict != judge.Accepted {
		t.Fatalf("without fresh tests: %s", report.Verdict)
	}
	s.FreshSeed = 7
	first, again := must(j.Submit(t.Context(), total, s, nil)).Failure, must(j.Submit(t.Context(), total, s, nil)).Failure
	if first == nil || first.Origin != judge.FromFreshSeed || first.Input != again.Input {
		t.Fatalf("with them: %+v, and then %+v", first, again)
	}
	s.FreshSeed, s.Extra = 0, []judge.Test{{Origin: judge.FromFreshSeed, Input: first.Input, Expected: first.Expected}}
	if replayed := must(j.Submit(t.Context(), total, s, nil)).Failure; replayed == nil || replayed.Input != first.Input {
		t.Errorf("replayed: %+v", replayed)
	}
}

func isPunctuation(r rune) bool { return strings.ContainsRune("[],", r) }

func must2[T any](v T, _ bool, err error) T { return must(v, err) }

// tight gives Python no more time than other languages.
var tight = judgetest.WithTimeLimit(conformance.Tight, conformance.Tight.Limits.Time)

func TestAFreshTestDecidesALimitOnceThatIsConfirmed(t *testing.T) {
	j := judgetest.Parallel(t, "python")
	fresh := []judge.Test{{Origin: judge.FromFreshSeed, Input: "[7]", Expected: "7"}}
	for mistake, want := range map[string]judge.Verdict{
		"pass":                          judge.Accepted,
		"while True: pass":              judge.TimeLimitExceeded,
		"ballast = b'x' * (2 << 30)":    judge.MemoryLimitExceeded,
		"while True: print('x' * 9999)": judge.OutputLimitExceeded,
	} {
		solution := python("if numbers == [7]:\n    " + mistake + "\nreturn sum(numbers)")
		s := judge.Submission{Solution: solution, Extra: fresh}
		report := must(j.Submit(t.Context(), tight, s, nil))
		if report.Verdict != want || want != judge.Accepted && report.Failure.Input != "[7]" {
			t.Errorf("%s: got %+v, want %s", mistake, report, want)
		}
	}
}

func TestAFreshTestForgivesALimitThatIsNotConfirmed(t *testing.T) {
	// It hangs only after other cases: in a new sandbox the first is process 3, after init and the driver.
	solution := python("import os\nwhile numbers == [7] and os.getpid() > 3: pass\nreturn sum(numbers)")
	j := judgetest.Parallel(t, "python")
	for origin, want := range map[judge.Origin]judge.Verdict{
		judge.FromFreshSeed: judge.Accepted,
		judge.FromAdmin:     judge.TimeLimitExceeded,
	} {
		s := judge.Submission{Solution: solution, Extra: []judge.Test{{Origin: origin, Input: "[7]", Expected: "7"}}}
		if report := must(j.Submit(t.Context(), tight, s, nil)); report.Verdict != want {
			t.Errorf("a test that is %s: got %+v, want %s", origin, report, want)
		}
	}
}

func TestAnEarlierSignatureThatReturnsPairs(t *testing.T) {
	j := judgetest.Parallel(t, "cpp")
	s := judge.Solution{Language: "cpp", Source: "vector<pair<int, int>> kSmallestPairs(vector<int> a, vector<int> b, int) { return {{a[0], b[0]}}; }"}
	if run := must(j.Run(t.Context(), builtIn("find-k-pairs-with-smallest-sums"), s, []string{"[1] [2] 1"})); run.Verdict != judge.Accepted {
		t.Errorf("got %+v", run)
	}
}
