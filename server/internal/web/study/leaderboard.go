package study

import (
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/server/internal/practice"
	"github.com/duipai-oj/duipai/server/internal/ranking"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
	"github.com/duipai-oj/duipai/server/internal/web/parts"
)

type leaderboardView struct {
	ranking.Board
	Lines    []parts.BoardLine[ranking.Row]
	Periods  []ranking.Period
	Worths   []worth
	Pager    kit.NumberedPager
	SignedIn bool
}

type worth struct {
	Difficulty problem.Difficulty
	Points     int
}

func (p *Pages) leaderboard(r *kit.Request) error {
	board, err := p.Ranking.Leaderboard(r.Ctx(), r.Viewer, ranking.Period(r.Query("period")), r.Paging())
	if err != nil {
		return err
	}
	view := leaderboardView{
		Board: board, Periods: ranking.Periods(), Pager: r.NumberedPager(board.Size), SignedIn: r.Viewer.SignedIn(),
		Lines: parts.BoardLines(r, board.Items, board.Own, func(row ranking.Row) ranking.Place { return row.Place }),
	}
	for _, difficulty := range practice.Difficulties() {
		view.Worths = append(view.Worths, worth{Difficulty: difficulty, Points: ranking.Points(difficulty)})
	}
	return r.Show("leaderboard", view)
}

type problemBoardView struct {
	practice.Board
	Lines           []parts.BoardLine[practice.Best]
	Measures        []practice.Measure
	Names           parts.Names
	Pager           kit.NumberedPager
	SignedIn, Admin bool
}

func (p *Pages) problemBoard(r *kit.Request) error {
	choice := practice.BoardChoice{Language: r.Query("language"), Measure: practice.Measure(r.Query("by"))}
	board, err := p.Practice.Board(r.Ctx(), r.Viewer, r.Param("slug"), choice, r.Paging())
	if err != nil {
		return err
	}
	return r.Show("problem-board", problemBoardView{
		Board: board, Measures: practice.Measures(), Names: parts.LanguageNames(r, p.Catalog),
		Pager:    r.NumberedPager(board.Size),
		SignedIn: r.Viewer.SignedIn(), Admin: r.Viewer.Admin,
		Lines: parts.BoardLines(r, board.Items, board.Own,
			func(best practice.Best) ranking.Place { return best.Place }),
	})
}
