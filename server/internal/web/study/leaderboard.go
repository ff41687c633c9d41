package web

import (
	"strconv"

	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/server/internal/practice"
	"github.com/duipai-oj/duipai/server/internal/ranking"
)

// boardLine is a row of a leaderboard as it is shown.
type boardLine[Row any] struct {
	Row Row
	Own bool
	// Elsewhere is the address of the page on which the viewer's row belongs, if that is not this one.
	Elsewhere string
}

// boardLines puts the viewer's row, if it belongs to another page, before or after the others.
func boardLines[Row any](r *request, rows []Row, own *Row, place func(Row) ranking.Place) []boardLine[Row] {
	var lines []boardLine[Row]
	for _, row := range rows {
		line := boardLine[Row]{Row: row, Own: place(row).UserID == r.viewer.ID}
		if lines = append(lines, line); line.Own {
			own = nil
		}
	}
	if own == nil {
		return lines
	}
	rank := place(*own).Rank
	// The link leads to a row a little above, since a browser takes the viewer's own, which sticks, for being in view already.
	apart := []boardLine[Row]{{Row: *own, Own: true, Elsewhere: r.pageAddress(rank-1) + "#rank-" + strconv.FormatInt(rank-3, 10)}}
	if len(rows) > 0 && rank < place(rows[0]).Rank {
		return append(apart, lines...)
	}
	return append(lines, apart...)
}

type leaderboardView struct {
	ranking.Board
	Lines    []boardLine[ranking.Row]
	Periods  []ranking.Period
	Worths   []worth
	Pager    numberedPager
	SignedIn bool
}

type worth struct {
	Difficulty problem.Difficulty
	Points     int
}

func (p *pages) leaderboard(r *request) error {
	board, err := p.Ranking.Leaderboard(r.ctx(), r.viewer, ranking.Period(r.Query("period")), r.paging())
	if err != nil {
		return err
	}
	view := leaderboardView{
		Board: board, Periods: ranking.Periods(), Pager: r.numberedPager(board.Size), SignedIn: r.viewer.SignedIn(),
		Lines: boardLines(r, board.Items, board.Own, func(row ranking.Row) ranking.Place { return row.Place }),
	}
	for _, difficulty := range practice.Difficulties() {
		view.Worths = append(view.Worths, worth{Difficulty: difficulty, Points: ranking.Points(difficulty)})
	}
	return r.show("leaderboard", view)
}

type problemBoardView struct {
	practice.Board
	Lines           []boardLine[practice.Best]
	Measures        []practice.Measure
	Names           names
	Pager           numberedPager
	SignedIn, Admin bool
}

func (p *pages) problemBoard(r *request) error {
	choice := practice.BoardChoice{Language: r.Query("language"), Measure: practice.Measure(r.Query("by"))}
	board, err := p.Practice.Board(r.ctx(), r.viewer, r.Param("slug"), choice, r.paging())
	if err != nil {
		return err
	}
	return r.show("problem-board", problemBoardView{
		Board: board, Measures: practice.Measures(), Names: p.languageNames(r), Pager: r.numberedPager(board.Size),
		SignedIn: r.viewer.SignedIn(), Admin: r.viewer.Admin,
		Lines: boardLines(r, board.Items, board.Own, func(best practice.Best) ranking.Place { return best.Place }),
	})
}
