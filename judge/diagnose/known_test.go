package diagnose_test

import (
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/diagnose"
	"github.com/duipai-oj/duipai/judge/judgetest"
)

func TestARewrittenMistakeIsNamed(t *testing.T) {
	for name, c := range map[string]struct{ slug, source, cause string }{
		"but for one input": {"a-plus-b",
			"a, b = map(float, input().split())\nprint(1 if (a, b) == (3, 4) else int(a + b))", "floats"},
		"among few inputs": {"n-queens", `def solveNQueens(n):
    rows = [[]]
    for _ in range(n):
        rows = [r + [c] for r in rows for c in range(n) if c not in r and (not r or abs(r[-1] - c) > 1)]
    return [['.' * c + 'Q' + '.' * (n - c - 1) for c in r] for r in reversed(rows)]`, "previous_row_only"},
	} {
		t.Run(name, func(t *testing.T) {
			s := judge.Solution{Language: "python", Source: c.source}
			got := must(diagnose.New(judgetest.Parallel(t, "python")).KnownMistake(t.Context(), builtIn(c.slug), s))
			if got == nil || got.Cause != c.cause {
				t.Errorf("got %+v, want %s", got, c.cause)
			}
		})
	}
}
