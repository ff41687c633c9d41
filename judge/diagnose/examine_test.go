package diagnose_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/diagnose"
	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/internal/workshop"
	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/judge/problem"
)

// searched judges a solution and looks for its counterexample.
func searched(t *testing.T, j *judge.Judge, p *problem.Problem, s judge.Solution) diagnose.Request {
	t.Helper()
	request := diagnose.Request{Submission: judge.Submission{Solution: s}}
	request.Report = must(j.Submit(t.Context(), p, request.Submission, nil))
	request.Report.Elapsed = max(request.Report.Elapsed, 20*time.Second)
	clinic := judgetest.PatientClinic(j)
	request.Counterexample = must(clinic.Counterexample(t.Context(), p, request.Submission, request.Report))
	return request
}

// examined goes on to diagnose it, as a site does.
func examined(
	t *testing.T, j *judge.Judge, p *problem.Problem, s judge.Solution,
) (diagnose.Request, diagnose.Diagnosis) {
	t.Helper()
	request := searched(t, j, p, s)
	return request, must(judgetest.PatientClinic(j).Diagnose(t.Context(), p, request))
}

func wantAmong(t *testing.T, findings []finding.Finding, kind finding.Kind, line int, says string) {
	t.Helper()
	at := slices.IndexFunc(findings, func(f finding.Finding) bool { return f.Kind == kind })
	if at < 0 {
		t.Fatalf("no finding is of kind %s: %+v", kind, findings)
	}
	got := findings[at]
	if got.Line != line || !strings.Contains(got.Message.En, says) || got.Message.Zh == "" {
		t.Errorf("got %+v, want line %d and %q", got, line, says)
	}
}

func wantFinding(t *testing.T, d diagnose.Diagnosis, kind finding.Kind, line int, says string) {
	t.Helper()
	wantAmong(t, d.Findings, kind, line, says)
	if line > 0 && !slices.Contains(d.SuspectLines, line) {
		t.Errorf("the suspects %v lack line %d", d.SuspectLines, line)
	}
}

func hasKind(d diagnose.Diagnosis, kind finding.Kind) bool {
	return slices.ContainsFunc(d.Findings, func(f finding.Finding) bool { return f.Kind == kind })
}

// hurried is a problem whose time limit a test need not wait long for.
func hurried(p *problem.Problem) *problem.Problem {
	return judgetest.WithTimeLimit(p, 400*time.Millisecond)
}

// runaway is a solution to total with a loop that never ends.
type runaway struct {
	body    string
	verdict judge.Verdict
	line    int
	says    string
}

var runaways = map[string]runaway{
	"the same state again": {
		"i, s = 0, 0\nwhile i < len(numbers):\n    if numbers[i] < 0: continue\n" +
			"    s += numbers[i]\n    i += 1\nreturn s",
		judge.TimeLimitExceeded, 3, "`i = 0`",
	},
	"an outer loop around a busy one": {
		"n = 0\nwhile n != -1:\n    for k in range(9):\n        n += k\nreturn n",
		judge.TimeLimitExceeded, 3, "does not end",
	},
	"a loop around a call": {
		"def more(n):\n    for k in range(3):\n        n += 1\n    return n\nn = 0\nwhile n >= 0:\n    n = more(n)",
		judge.TimeLimitExceeded, 7, "does not end",
	},
	"output": {
		"n = 0\nwhile True:\n    n += 1\n    print(n, 'x' * 500)", judge.OutputLimitExceeded, 3, "keeps printing",
	},
	"memory": {
		"kept = []\nwhile len(kept) >= 0:\n    kept.append(bytearray(b'x') * 300_000)",
		judge.MemoryLimitExceeded, 3, "memory",
	},
}

// problem leaves a flood the time to meet its own limit.
func (r runaway) problem() *problem.Problem {
	if r.verdict == judge.TimeLimitExceeded {
		return hurried(total)
	}
	return total
}

func TestALoopThatNeverEndsGetsASmallInputAndItsLine(t *testing.T) {
	t.Parallel()
	for name, c := range runaways {
		t.Run(name, func(t *testing.T) {
			request := searched(t, judgetest.Parallel(t, "python"), c.problem(), python(c.body))
			small := request.Counterexample
			if small == nil || len(small.Input) > len("[-1]") || small.Verdict != c.verdict {
				t.Fatalf("after %s the counterexample is %+v", request.Report.Verdict, small)
			}
			wantAmong(t, small.Findings, finding.Endless, c.line, c.says)
		})
	}
}

func requireSlow(t *testing.T, p *problem.Problem, source string, line int) {
	j := judgetest.Parallel(t, "python")
	request, d := examined(t, j, hurried(p), judge.Solution{Language: "python", Source: source})
	if request.Counterexample != nil || hasKind(d, finding.Endless) || d.Repair != nil {
		t.Errorf("got %+v and %+v", request.Counterexample, d)
	}
	if !slices.Contains(d.SuspectLines, line) || !hasKind(d, finding.Slow) {
		t.Errorf("got %+v, want line %d to be slow", d, line)
	}
}

func TestQuadraticCodeGetsItsHotLineAndNoCounterexample(t *testing.T) {
	const body = "s = 0\nfor i in range(len(numbers)):\n" +
		"    j = 0\n    while j < i: j += 1\n    s += numbers[j]\nreturn s"
	requireSlow(t, total, python(body).Source, 5)
}

func TestExponentialCodeGetsItsHotLineAndNoCounterexample(t *testing.T) {
	const source = "def climbStairs(n):\n    return 1 if n < 2 else climbStairs(n - 1) + climbStairs(n - 2)"
	requireSlow(t, builtIn("climbing-stairs"), source, 2)
}

func TestAnEndlessLoopIsFoundAmongStoredTestsAlone(t *testing.T) {
	j := judgetest.Parallel(t, "python")
	w := workshop.New(t, j)
	p := w.Load(w.Doubler("1", "777777777", "12"))
	s := judge.Solution{Language: "python", Source: "n = int(input())\nwhile n > 9:\n    pass\nprint(2 * n)"}
	request, d := examined(t, j, p, s)
	if small := request.Counterexample; small == nil || small.Input != "12\n" {
		t.Errorf("the counterexample is %+v", small)
	}
	wantFinding(t, d, finding.Endless, 2, "`n = 12`")

	clinic := judgetest.PatientClinic(j)
	request.KeepSecrets = true
	request.Counterexample = must(clinic.GeneratedCounterexample(t.Context(), p, request.Submission, request.Report))
	d = must(clinic.Diagnose(t.Context(), p, request))
	wantFinding(t, d, finding.Endless, 2, "does not end")
	if request.Counterexample != nil || strings.ContainsAny(d.Findings[0].Message.En, "27") {
		t.Errorf("a hidden test shows in %+v or %+v", request.Counterexample, d.Findings)
	}
}

func TestAKnownMistakeIsNamedOnlyForTheSameBehaviour(t *testing.T) {
	j, p := judgetest.Parallel(t, "python"), builtIn("maximum-subarray")
	const kadane = "def maxSubArray(nums):\n    run, top = 0, START\n    for x in nums:\n        run = max(run, 0) + x\n" +
		"        top = max(top, run)\n    return top"
	named := func(start string) *finding.Finding {
		s := judge.Solution{Language: "python", Source: strings.Replace(kadane, "START", start, 1)}
		return must(diagnose.New(j).KnownMistake(t.Context(), p, s))
	}
	if got := named("0"); got == nil || !strings.Contains(got.Message.En, "at 0") || !strings.Contains(got.Message.Zh, "空子数组") {
		t.Errorf("starting at zero is taken for %+v", got)
	}
	for _, start := range []string{"-1", "nums[0]"} {
		if got := named(start); got != nil {
			t.Errorf("starting at %s is taken for %+v", start, got)
		}
	}
}

func TestAPrintedPromptIsNamedWithItsLine(t *testing.T) {
	w := workshop.New(t, judgetest.Parallel(t, "python"))
	source := "import sys\nprint('Enter a number')\nprint(2 * int(sys.stdin.read()))"
	_, d := examined(t, w.Judge, w.Load(w.Doubler("1", "7")), judge.Solution{Language: "python", Source: source})
	wantFinding(t, d, finding.Format, 2, "`Enter a number`")
}
