package diagnose_test

import (
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/internal/workshop"
	"github.com/duipai-oj/duipai/judge/judgetest"
)

// counterexampleOf judges a doubling program on stored tests, and looks for its counterexample.
func counterexampleOf(t *testing.T, s judge.Solution, inputs ...string) *judge.Case {
	t.Helper()
	j := judgetest.Parallel(t, "python")
	judgetest.Need(t, j, s.Language)
	w := workshop.New(t, j)
	request := searched(t, j, hurried(w.Load(w.Doubler(inputs...))), s)
	if request.Report.Verdict != judge.TimeLimitExceeded {
		t.Fatalf("the verdict is %s: %s", request.Report.Verdict, workshop.Explanation(request.Report))
	}
	return request.Counterexample
}

func TestAnEndlessLoopIsNamedThoughItsInputIsAHugeNumber(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		judge.Solution
		line int
		says string
	}{
		"tallies that change": {judge.Solution{Language: "python", Source: "n = int(input())\ns = k = 0\n" +
			"while n >= 0:\n    s = s + n % 10\n    k += 1\n    n //= 10"}, 3, "`n = 0`"},
		"a list that grows": {judge.Solution{Language: "python", Source: "n = int(input())\ndigits = []\n" +
			"while n > 0:\n    digits.append(sum(range(n % 10)))\n    n // 10"}, 3, "nothing in it changes"},
		"the wrong way": {judge.Solution{Language: "python", Source: "n = int(input())\nwhile n > 0:\n    n += 1"}, 2, "further"},
		"the end of input": {judge.Solution{Language: "c", Source: "#include <stdio.h>\nint main() {\n  long n, k = 0;\n" +
			"  do {\n    k++;\n  } while (scanf(\"%ld\", &n));\n  printf(\"%ld\", k);\n}"}, 6, "input has ended"},
	} {
		t.Run(name, func(t *testing.T) {
			small := counterexampleOf(t, c.Solution, "123456789")
			if small == nil {
				t.Fatal("there is no counterexample")
			}
			wantAmong(t, small.Findings, finding.Endless, c.line, c.says)
		})
	}
}

func requireNotEndless(t *testing.T, source string) {
	if small := counterexampleOf(t, judge.Solution{Language: "python", Source: source}, "40"); small != nil {
		t.Errorf("got %+v", small)
	}
}

func TestALongLoopOnASmallInputIsNotCalledEndless(t *testing.T) {
	requireNotEndless(t, "n = int(input())\nall, m = 1 << n, 0\nwhile m < all:\n    m += 1")
}

func TestASolutionThatNeverFlushesIsToldSo(t *testing.T) {
	j, p := judgetest.Parallel(t, "python"), judgetest.WithTimeLimit(builtIn("guess-the-number"), 200*time.Millisecond)
	source := "import os, sys\nout = open(1, 'w')\nout.write('1\\n')\nos.read(0, 99)\nos.read(0, 99)"
	request, d := examined(t, j, p, judge.Solution{Language: "python", Source: source})
	wantFinding(t, d, finding.Format, 3, "flush")
	if request.Counterexample != nil {
		t.Errorf("got %+v", request.Counterexample)
	}
}
