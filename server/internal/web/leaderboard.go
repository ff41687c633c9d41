package web

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/server/internal/ranking"
)

type leaderboardView struct {
	Rows     []ranking.Row
	ViewerID int64
	// Own is the viewer's row when it is on another page.
	Own    *ranking.Row
	Worths []worth
	Pager  pager
}

type worth struct {
	Difficulty problem.Difficulty
	Points     int
}

func (p *pages) leaderboard(r *request) error {
	board, err := p.Ranking.Leaderboard(r.ctx(), r.viewer, ranking.AllTime, r.paging())
	if err != nil {
		return err
	}
	view := leaderboardView{Rows: board.Items, ViewerID: r.viewer.ID, Pager: r.pager(board.Next)}
	for _, difficulty := range difficulties() {
		view.Worths = append(view.Worths, worth{Difficulty: difficulty, Points: ranking.Points(difficulty)})
	}
	if r.viewer.SignedIn() && !slices.ContainsFunc(view.Rows, func(row ranking.Row) bool { return row.UserID == r.viewer.ID }) {
		own, ranked, err := p.Ranking.RowOf(r.ctx(), r.viewer)
		if err != nil {
			return err
		}
		if ranked {
			view.Own = &own
		}
	}
	return r.show("leaderboard", view)
}
