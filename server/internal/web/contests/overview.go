package contests

import (
	"github.com/duipai-oj/duipai/server/internal/contest"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

type overviewView struct {
	frame
	Problems  []problemView
	CanReplay bool
	Own       *contest.Row
}

type problemView struct {
	contest.Problem
	Count contest.Column
	Cell  scoreboardCell
	// Link is empty for those who must join first.
	Link string
}

func (p *Pages) showContest(r *kit.Request, c contest.Contest) (err error) {
	var view overviewView
	if view.frame, err = p.frame(r, c, "problems", contest.WatchPublic); err != nil {
		return err
	}
	if view.CanReplay, err = p.Contests.CanReplay(r.Ctx(), c); err != nil {
		return err
	}
	board, err := p.Contests.Scoreboard(r.Ctx(), c, false)
	if err != nil {
		return err
	}
	problems, err := p.Contests.Problems(r.Ctx(), c)
	if err != nil {
		return err
	}
	for i, problem := range problems {
		shown := problemView{Problem: problem, Cell: scoreboardCell{Cell: problem.Own, Points: c.Rules == contest.IOI}}
		if i < len(board.Columns) {
			shown.Count = board.Columns[i]
		}
		if problem.Slug != "" && (view.Inside() || c.Phase == contest.Ended) {
			shown.Link = workspacePath(c.ID, problem.Slug)
		}
		view.Problems = append(view.Problems, shown)
	}
	view.Own = board.RowOf(r.Viewer.ID)
	return r.ShowOrSend("contest", "contest", view)
}
