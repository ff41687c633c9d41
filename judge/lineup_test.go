package judge_test

import (
	"strings"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/internal/workshop"
	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/judge/problem"
)

type lineupEdit struct {
	old, new string
	verdict  judge.Verdict
}

func doubler(t *testing.T, language string) (*judge.Judge, *problem.Problem) {
	j := judgetest.Parallel(t, "python", language)
	w := workshop.New(t, j)
	return j, w.Load(w.Doubler("21"))
}

func requireSifted(
	t *testing.T, j *judge.Judge, p *problem.Problem, original judge.Solution, isCheap bool, edits ...lineupEdit,
) {
	t.Helper()
	var sources []string
	for _, edit := range edits {
		sources = append(sources, strings.Replace(original.Source, edit.old, edit.new, 1))
	}
	c := workshop.Must(j.OwnCases(t.Context(), p))[0]
	lineup := workshop.Must(j.BeginLineup(t.Context(), p, original, sources))
	defer lineup.Close()
	limit := 30 * time.Millisecond
	if !isCheap {
		limit = time.Second
	}
	for i, edit := range edits {
		got := workshop.Must(lineup.Judge(t.Context(), i, c, limit))
		if got.Verdict != edit.verdict || lineup.IsCheap(i) != isCheap {
			t.Errorf("%+v gets %s, and shares a build: %v", edit, got.Verdict, lineup.IsCheap(i))
		}
	}
}

func TestLineupAllowsForWhatTheOriginalTakes(t *testing.T) {
	j, p := doubler(t, "c")
	const source = `#include <stdio.h>
#include <time.h>
int main() { int n; while (clock() < CLOCKS_PER_SEC / 12); scanf("%d", &n); printf("%d\n", 3 * n); }`
	requireSifted(t, j, p, judge.Solution{Language: "c", Source: source}, true,
		lineupEdit{"3 *", "2 *", judge.Accepted}, lineupEdit{"/ 12", "* 12", judge.TimeLimitExceeded})
}

func TestLineupKeepsAProblemsFrame(t *testing.T) {
	j, p := doubler(t, "c")
	p.Frames = map[string]problem.Frame{"c": {
		Before: "#include <stdio.h>", After: `int main() { int n; scanf("%d", &n); printf("%d\n", twice(n)); }`,
	}}
	requireSifted(t, j, p, judge.Solution{Language: "c", Source: "int twice(int n) { return n * n; }"}, true,
		lineupEdit{"*", "+", judge.Accepted}, lineupEdit{"*", "-", judge.WrongAnswer})
}

func TestLineupOfAProblemWithFiles(t *testing.T) {
	j, p := doubler(t, "c")
	p.InputFile = "in.txt"
	const inC = `#include <stdio.h>
int main() { int n; fscanf(fopen("in.txt", "r"), "%d", &n); printf("%d\n", 3 * n); }`
	edits := []lineupEdit{{"3 *", "2 *", judge.Accepted}, {"3 *", "4 *", judge.WrongAnswer}}
	requireSifted(t, j, p, judge.Solution{Language: "c", Source: inC}, true, edits...)
	// A driver that outlives a case has only the standard streams to give.
	const inPython = `print(3 * int(open("in.txt").read()))`
	requireSifted(t, j, p, judge.Solution{Language: "python", Source: inPython}, false, edits...)
}

func TestLineupThatCannotBeSplicedIsCompiledApart(t *testing.T) {
	j, p := doubler(t, "c")
	// Two branches would each define the assembler's label, and that error has no line of the source.
	const source = `#include <stdio.h>
int main() { int factor = 3; __asm__("once:"); int n; scanf("%d", &n); printf("%d\n", factor * n); }`
	requireSifted(t, j, p, judge.Solution{Language: "c", Source: source}, false,
		lineupEdit{"= 3", "= 2", judge.Accepted}, lineupEdit{"= 3", "= 4", judge.WrongAnswer})
}
