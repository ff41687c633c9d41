package contests

import (
	"github.com/duipai-oj/duipai/server/internal/contest"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

type clarificationsView struct {
	contestFrame
	Problems []contest.Problem
	Items    []contest.Clarification
	Pager    kit.Pager
}

func (p *Pages) showClarifications(r *kit.Request, c contest.Contest) (err error) {
	var view clarificationsView
	if view.contestFrame, err = p.contestFrame(r, c, "clarifications", contest.WatchNews); err != nil {
		return err
	}
	list, err := p.Contests.Clarifications(r.Ctx(), c, r.Paging())
	if err != nil {
		return err
	}
	view.Items, view.Pager = list.Items, r.Pager(list.Next)
	if view.Problems, err = p.Contests.Problems(r.Ctx(), c); err != nil {
		return err
	}
	return r.ShowOrSend("contest-clarifications", "contest-clarifications", view)
}

func postClarification(post contest.PostMessage, notice string) func(*kit.Request, contest.Contest) error {
	return func(r *kit.Request, c contest.Contest) error {
		var message contest.Message
		if err := r.Bind(&message); err != nil {
			return err
		}
		if _, err := post(r.Ctx(), r.Viewer, c.ID, message); err != nil {
			return err
		}
		return r.Done(contestPath(c.ID)+"/clarifications", notice, 0)
	}
}

func (p *Pages) answerClarification(r *kit.Request, c contest.Contest) error {
	id, err := kit.ParseID(r.PostForm("clarification"))
	if err == nil {
		err = p.Contests.Answer(r.Ctx(), r.Viewer, c.ID, id, r.Text("text"), r.PostForm("to") == "everyone")
	}
	if err != nil {
		return err
	}
	return r.Done(contestPath(c.ID)+"/clarifications", "done.contest_answered", 0)
}
