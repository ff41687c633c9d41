package sudoku_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
)

func naiveSolver(rows [][]string) [][]string {
	solution := naiveSolutions(strings.Join(slices.Concat(rows...), ""), 1)[0]
	return slices.Collect(slices.Chunk(strings.Split(solution, ""), 9))
}

func TestProblemsAgreeWithNaiveVersions(t *testing.T) {
	for p, bruteForce := range map[*problem.Problem]any{
		problems.All().Find("sudoku-box-singles").Load(): naiveBoxSingles, problems.All().Find("sudoku-line-singles").Load(): naiveLineSingles, problems.All().Find("sudoku-naked-singles").Load(): naiveNakedSingles,
		problems.All().Find("sudoku-pointing").Load(): naivePointing, problems.All().Find("sudoku-hidden-pairs").Load(): naivePairs,
		problems.All().Find("sudoku-grade").Load(): naiveGrade, problems.All().Find("sudoku-solver").Load(): naiveSolver,
	} {
		t.Run(p.Slug, func(t *testing.T) { problemtest.Agree(t, p, bruteForce, 1<<10) })
	}
}

func TestRules(t *testing.T) {
	blank, unsolvable := strings.Repeat(".", 81), "12345678."+"........9"+strings.Repeat(".", 63)
	for _, p := range []*problem.Problem{problems.All().Find("sudoku-box-singles").Load(), problems.All().Find("sudoku-line-singles").Load(), problems.All().Find("sudoku-naked-singles").Load(), problems.All().Find("sudoku-pointing").Load(), problems.All().Find("sudoku-hidden-pairs").Load()} {
		problemtest.Refuse(t, p, strconv.Quote(unsolvable), strconv.Quote("11"+blank[2:]))
	}
	problemtest.Refuse(t, problems.All().Find("sudoku-grade").Load(), strconv.Quote(unsolvable), strconv.Quote(blank))
	blankRow := "[" + strings.Repeat(`".",`, 8) + `"."]`
	problemtest.Refuse(t, problems.All().Find("sudoku-solver").Load(), "["+strings.Repeat(blankRow+",", 8)+blankRow+"]")
}
