package diagnose_test

import (
	"strings"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/diagnose"
	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/judge/problem"
)

// counterexample grants a budget that even a busy machine cannot run out of.
func counterexample(t *testing.T, j *judge.Judge, p *problem.Problem, s judge.Solution) *judge.Case {
	t.Helper()
	submission := judge.Submission{Solution: s}
	report := must(j.Submit(t.Context(), p, submission, nil))
	report.Elapsed = time.Minute
	found := must(judgetest.PatientClinic(j).Counterexample(t.Context(), p, submission, report))
	if found != nil && found.Verdict != report.Verdict {
		t.Errorf("the verdict was %s, but the counterexample's is %s", report.Verdict, found.Verdict)
	}
	return found
}

// stressed goes on until enough cases have run, as a busy machine may run none within a short budget.
func stressed(t *testing.T, j *judge.Judge, p *problem.Problem, s judge.Solution, cases int) (found *judge.Case) {
	ctx := judge.WithPauses(t.Context(), func() { cases-- })
	for budget := 100 * time.Millisecond; cases > 0 && found == nil; budget *= 2 {
		if budget > time.Minute {
			t.Fatal("the stress test runs too few cases")
		}
		found = must(diagnose.New(j).Stress(ctx, p, s, uint64(budget), budget))
	}
	return found
}

func TestCounterexamplesAreSmallAndKeepTheirKind(t *testing.T) {
	j := judgetest.Parallel(t, "python")
	for body, want := range map[string]string{
		// It fails only on the test of 100,000 numbers.
		"return sum(n for n in numbers if n != 777)": "[777]",
		// Smaller inputs crash, which is another failure.
		"if numbers in ([-1], [-2]): raise ValueError\nreturn sum(n for n in numbers if n >= 0)": "[-3]",
		"return sum(numbers) if len(numbers) < 3 else numbers[9**9]":                             "[0,0,0]",
	} {
		if found := counterexample(t, j, total, python(body)); found == nil || found.Input != want {
			t.Errorf("%s\ngives %+v, want %s", body, found, want)
		}
	}
	if found := counterexample(t, j, total, python("return sum(numbers)")); found != nil {
		t.Errorf("an accepted solution has %+v", found)
	}
}

func TestAGeneratedCounterexampleIsNeverAnAddedTest(t *testing.T) {
	j := judgetest.Parallel(t, "python")
	submission := judge.Submission{
		Solution: python("return sum(numbers) + (len(numbers) == 1)"),
		Extra:    []judge.Test{{Name: "added-1", Origin: judge.FromAdmin, Input: "[0]", Expected: "0"}},
	}
	report := must(j.Submit(t.Context(), total, submission, nil))
	report.Elapsed = time.Minute
	clinic := judgetest.PatientClinic(j)
	usual := must(clinic.Counterexample(t.Context(), total, submission, report))
	if usual == nil || usual.Input != "[0]" {
		t.Errorf("the usual search gives %+v, want the added test, which is the smallest input", usual)
	}
	found := must(clinic.GeneratedCounterexample(t.Context(), total, submission, report))
	if found == nil || found.Input == "[0]" {
		t.Errorf("got %+v, want another input than the added test's", found)
	}
}

func TestCounterexamplesKeepToTheRules(t *testing.T) {
	j := judgetest.Parallel(t, "python")
	for _, c := range []struct{ slug, source, want string }{
		{"poker-straight", "def IsContinuous(numbers):\n    return False", "[0,0,0,0,1]"},
		{"largest-number-at-least-twice-of-others", "def dominantIndex(nums):\n    return -1", "[0,1]"},
	} {
		p := builtIn(c.slug)
		found := counterexample(t, j, p, judge.Solution{Language: "python", Source: c.source})
		if found == nil || strings.Count(found.Input, "0") != strings.Count(c.want, "0") || len(found.Input) != len(c.want) {
			t.Errorf("%s: got %+v, want some order of %s", c.slug, found, c.want)
		}
	}
	rowsOnly := "def isValidSudoku(board):\n    return all(row.count(d) < 2 for row in board for d in '123456789')"
	found := counterexample(t, j, builtIn("valid-sudoku"), judge.Solution{Language: "python", Source: rowsOnly})
	if found == nil || strings.Count(found.Input, ".") != 79 || strings.Count(found.Input, "1") != 2 {
		t.Errorf("a board: %+v", found)
	}
}

func TestAStatisticalFailureKeepsItsCalls(t *testing.T) {
	j, p := judgetest.Parallel(t, "python"), builtIn("linked-list-random-node")
	s := judge.Solution{Language: "python", Source: "class Solution:\n    def __init__(self, head): self.val = head.val\n    def getRandom(self): return self.val"}
	failure := must(j.Submit(t.Context(), p, judge.Submission{Solution: s}, nil)).Failure
	found := counterexample(t, j, p, s)
	if in := must(p.Parse(found.Input)); !found.Statistical || len(in.Calls) != len(must(p.Parse(failure.Input)).Calls) || len(in.Args[0].([]any)) != 2 {
		t.Errorf("got %d calls on %v", len(in.Calls), in.Args)
	}
	if found := stressed(t, j, p, s, 10); found != nil {
		t.Errorf("stress reports %s", found.Message.En)
	}
}

// wrongOnce is wrong on the second example, and does something else on any smaller input.
func wrongOnce(otherwise string) judge.Solution {
	return python("if numbers == [1, 2]: return 3\nif numbers == [5, -7, 9]: return 0\n" + otherwise)
}

func TestASolutionThatHangsCostsOnlyTheBudget(t *testing.T) {
	j := judgetest.Parallel(t, "python")
	// A run that hangs takes 200 ms or more of the two seconds. Shrinking to the end would take more runs.
	const mostRuns = 1 + 10
	for _, otherwise := range []string{"while True: pass", "__import__('time').sleep(600)"} {
		submission := judge.Submission{Solution: wrongOnce(otherwise)}
		report := must(j.Submit(t.Context(), total, submission, nil))
		report.Elapsed = 0
		runs := 0
		ctx := judge.WithPauses(t.Context(), func() { runs++ })
		found := must(diagnose.New(j).Counterexample(ctx, total, submission, report))
		if runs > mostRuns || found != nil && found.Input != "[5,-7,9]" {
			t.Errorf("%s gives %+v after %d runs", otherwise, found, runs)
		}
	}
}

func TestAnErraticSolutionStillGetsAWrongAnswerShown(t *testing.T) {
	j := judgetest.Parallel(t, "python")
	for _, otherwise := range []string{"__import__('os').abort()", "return randint(0, 1)"} {
		if found := counterexample(t, j, total, wrongOnce(otherwise)); found == nil || found.Actual == found.Expected {
			t.Errorf("%s gives %+v", otherwise, found)
		}
	}
}

func TestStressFindsWhatTheTestsMiss(t *testing.T) {
	j := judgetest.Parallel(t, "python")
	s := python("return sum(numbers) + (len(numbers) == 4)")
	if report := must(j.Submit(t.Context(), total, judge.Submission{Solution: s}, nil)); report.Verdict != judge.Accepted {
		t.Fatalf("the tests give %s", report.Verdict)
	}
	if found := must(diagnose.New(j).Stress(t.Context(), total, s, 1, time.Minute)); found == nil || strings.Count(found.Input, ",") != 3 {
		t.Errorf("got %+v", found)
	}
	if found := stressed(t, j, total, python("return sum(numbers)"), 100); found != nil {
		t.Errorf("a right solution has %+v", found)
	}
}
