package api_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/reference/sudoku"
	. "github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func dealSudoku(c Client, grade int) string {
	c.T.Helper()
	return c.Call("POST /sudoku/deal", Fields{"grade": grade}).Is(http.StatusOK).Has("grade", fmt.Sprint(grade)).At("puzzle")
}

func solutionOf(puzzle string) string {
	solution, _ := sudoku.MustParse(puzzle).Solve(1)
	return solution.String()
}

func solveSudoku(c Client, puzzle, standing string) {
	c.T.Helper()
	c.Call("POST /sudoku/check", Fields{"puzzle": puzzle, "grid": solutionOf(puzzle)}).Is(http.StatusOK).Has("standing", standing)
}

func hintSudoku(c Client, puzzle string) Reply {
	c.T.Helper()
	return c.Call("POST /sudoku/hint", Fields{"puzzle": puzzle, "grid": puzzle}).Is(http.StatusOK)
}

func TestOnlyOwnUnaidedSudokusCount(t *testing.T) {
	t.Parallel()
	site := Start(t)
	mei, arun, visitor := site.Learner("mei"), site.Learner("arun"), site.Visitor()

	counted := dealSudoku(mei, 1)
	hintSudoku(arun, counted)
	solveSudoku(arun, counted, "unranked")
	solveSudoku(visitor, counted, "unranked")
	mei.Call("POST /sudoku/grade", Fields{"puzzle": counted}).Has("standing", "ranked")
	solveSudoku(mei, counted, "counted")
	hintSudoku(mei, counted)
	solveSudoku(mei, counted, "counted")

	for _, takeHint := range []func(puzzle string){
		func(puzzle string) { hintSudoku(mei, puzzle).Has("topic", "box-singles") },
		func(puzzle string) { hintSudoku(visitor, puzzle) },
		func(puzzle string) {
			blank := strings.IndexByte(puzzle, '.')
			hintSudoku(mei, solutionOf(puzzle)[:blank+1]+puzzle[blank+1:])
		},
	} {
		puzzle := dealSudoku(mei, 1)
		takeHint(puzzle)
		solveSudoku(mei, puzzle, "hinted")
	}
	solveSudoku(mei, dealSudoku(visitor, 1), "unranked")

	forgotten, kept := dealSudoku(mei, 2), dealSudoku(mei, 2)
	for range 49 {
		dealSudoku(mei, 1)
	}
	solveSudoku(mei, forgotten, "unranked")
	solveSudoku(mei, kept, "counted")
	solveSudoku(mei, counted, "counted")
	for _, grade := range []string{"1", "2"} {
		visitor.Get("/sudoku/leaderboard?grade="+grade).Has("items.0.user", "mei").Has("items.0.solved", "1").Hides("arun")
	}
	visitor.Get("/sudoku/leaderboard?grade=3").Hides("mei")
}

func TestSudokuLeaderboardOrder(t *testing.T) {
	t.Parallel()
	site := Start(t)
	first, tied, most := site.Learner("first"), site.Learner("tied"), site.Learner("most")
	for _, c := range []Client{first, tied, most, most} {
		solveSudoku(c, dealSudoku(c, 4), "counted")
	}
	page := tied.Get("/sudoku/leaderboard?grade=4&limit=2").Has("items.0.user", "most").Has("items.1.user", "first").Has("own.rank", "3").Has("total", "3")
	first.Get("/sudoku/leaderboard?grade=4&cursor="+page.At("next")).Has("items.0.user", "tied").Has("items.0.rank", "3").Has("own.rank", "2")
	site.Disable("most")
	tied.Get("/sudoku/leaderboard?grade=4").Hides("most").Has("total", "2").Has("items.1.rank", "2").Has("own.rank", "2")
}

func TestSudokuRefusals(t *testing.T) {
	t.Parallel()
	const puzzle = "3..........5..9...2..5.4....2....7..16.....587.431.6.....89.1......67.8......5437"
	visitor, solution := Start(t).Visitor(), solutionOf(puzzle)
	visitor.Call("POST /sudoku/grade", Fields{"puzzle": puzzle}).Has("grade", "2")
	for _, c := range []struct {
		request string
		body    any
		detail  string
	}{
		{"POST /sudoku/deal", Fields{"grade": 5}, "from 1 to 4"},
		{"GET /sudoku/leaderboard?grade=easy", nil, "from 1 to 4"},
		{"POST /sudoku/check", Fields{"puzzle": puzzle, "grid": puzzle}, "27 of its 81"},
		{"POST /sudoku/check?locale=zh", Fields{"puzzle": puzzle, "grid": puzzle}, "81 格中只填了 27 格"},
		{"POST /sudoku/check", Fields{"puzzle": puzzle, "grid": "33" + solution[2:]}, "more than one 3 in row 1"},
		{"POST /sudoku/check", Fields{"puzzle": puzzle, "grid": strings.NewReplacer("3", "4", "4", "3").Replace(solution)}, "3 in row 1, column 1"},
		{"POST /sudoku/hint", Fields{"puzzle": puzzle, "grid": solution}, "is solved"},
	} {
		visitor.Call(c.request, c.body).Is(http.StatusUnprocessableEntity).Shows(c.detail)
	}
}
