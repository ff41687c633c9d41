//go:build thorough

package diagnose_test

import (
	"testing"

	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/judgetest"
)

func TestThoroughRepairsInTheOtherLanguages(t *testing.T) {
	requireRepairs(t,
		`maximum-subarray/kadane.java.txt "sum" for "best"`,
		`longest-run/runs.cpp.txt ">=" for ">"`,
		`class-marks/marks.c.txt "10" for "105"`,
		`count-primes/primes.go.txt "break" for "continue"`)
}

// The search for a repair of these runs long, as most edits leave the loop endless.
func TestThoroughEveryKindOfRunawayKeepsItsLineInADiagnosis(t *testing.T) {
	for name, c := range runaways {
		t.Run(name, func(t *testing.T) {
			_, d := examined(t, judgetest.Parallel(t, "python"), c.problem(), python(c.body))
			wantFinding(t, d, finding.Endless, c.line, c.says)
		})
	}
}

func TestThoroughLongLoopsAreNotCalledEndless(t *testing.T) {
	for name, source := range map[string]string{
		"a huge bound":   "n = int(input())\nLIMIT = 10 ** 9\nk = 0\nwhile k < LIMIT:\n    k += 1",
		"a rare step":    "n = int(input())\nk, top = 0, 2 ** n\nwhile n > 1:\n    k += 1\n    if k == top: n, k = 1, 0",
		"a hidden index": "import itertools\nfor _ in itertools.repeat(0, 3 ** 30):\n    pass",
		"a deep stack": "n = int(input())\ntop, k, last = 1, 0, 2 ** n\n" +
			"while top > 0:\n    k += 1\n    top -= 1\n    if k < last: top += 2",
	} {
		t.Run(name, func(t *testing.T) { requireNotEndless(t, source) })
	}
}

func TestThoroughCodeThatIsLinearInANumberIsOnlySlow(t *testing.T) {
	const source = "a, b = map(int, input().split())\n" +
		"while b: a, b = (a + 1, b - 1) if b > 0 else (a - 1, b + 1)\nprint(a)"
	requireSlow(t, builtIn("a-plus-b"), source, 2)
}
