package sudoku_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	boxsingles "github.com/duipai-oj/duipai/problems/sudoku-box-singles"
	sudokugrade "github.com/duipai-oj/duipai/problems/sudoku-grade"
	hiddenpairs "github.com/duipai-oj/duipai/problems/sudoku-hidden-pairs"
	linesingles "github.com/duipai-oj/duipai/problems/sudoku-line-singles"
	nakedsingles "github.com/duipai-oj/duipai/problems/sudoku-naked-singles"
	pointing "github.com/duipai-oj/duipai/problems/sudoku-pointing"
	sudokusolver "github.com/duipai-oj/duipai/problems/sudoku-solver"
)

func naiveSolver(rows [][]string) [][]string {
	solution := naiveSolutions(strings.Join(slices.Concat(rows...), ""), 1)[0]
	return slices.Collect(slices.Chunk(strings.Split(solution, ""), 9))
}

func TestProblemsAgreeWithNaiveVersions(t *testing.T) {
	for p, bruteForce := range map[*problem.Problem]any{
		boxsingles.Problem(): naiveBoxSingles, linesingles.Problem(): naiveLineSingles, nakedsingles.Problem(): naiveNakedSingles,
		pointing.Problem(): naivePointing, hiddenpairs.Problem(): naivePairs,
		sudokugrade.Problem(): naiveGrade, sudokusolver.Problem(): naiveSolver,
	} {
		t.Run(p.Slug, func(t *testing.T) { problemtest.Agree(t, p, bruteForce, 1<<10) })
	}
}

func TestRules(t *testing.T) {
	blank, unsolvable := strings.Repeat(".", 81), "12345678."+"........9"+strings.Repeat(".", 63)
	for _, p := range []*problem.Problem{boxsingles.Problem(), linesingles.Problem(), nakedsingles.Problem(), pointing.Problem(), hiddenpairs.Problem()} {
		problemtest.Refuse(t, p, strconv.Quote(unsolvable), strconv.Quote("11"+blank[2:]))
	}
	problemtest.Refuse(t, sudokugrade.Problem(), strconv.Quote(unsolvable), strconv.Quote(blank))
	blankRow := "[" + strings.Repeat(`".",`, 8) + `"."]`
	problemtest.Refuse(t, sudokusolver.Problem(), "["+strings.Repeat(blankRow+",", 8)+blankRow+"]")
}
