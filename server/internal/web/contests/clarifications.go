package contests

import (
	"slices"

	"github.com/duipai-oj/duipai/server/internal/contest"
	"github.com/duipai-oj/duipai/server/internal/paging"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

type clarificationsView struct {
	frame
	Problems []contest.Problem
	Items    []contest.Clarification
	Pager    kit.Pager
}

func (p *Pages) showClarifications(r *kit.Request, c contest.Contest) (err error) {
	var view clarificationsView
	if view.frame, err = p.frame(r, c, "clarifications", contest.WatchNews); err != nil {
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
	if err != nil {
		return err
	}
	public := r.PostForm("to") == "everyone"
	if err := p.Contests.Answer(r.Ctx(), r.Viewer, c.ID, id, r.Text("text"), public); err != nil {
		return err
	}
	return r.Done(contestPath(c.ID)+"/clarifications", "done.contest_answered", 0)
}

// showAnswerForm shows the clarification that a form answers, on whichever page of the list it has come to be.
func (p *Pages) showAnswerForm(r *kit.Request, c contest.Contest) error {
	id, err := kit.ParseID(r.Request.FormValue("clarification"))
	if err != nil {
		return err
	}
	view := clarificationsView{frame: frame{Pulse: contest.Pulse{Contest: c}, Viewer: r.Viewer}}
	var asked paging.Request
	for {
		list, err := p.Contests.Clarifications(r.Ctx(), c, asked)
		if err != nil {
			return err
		}
		view.Items = slices.DeleteFunc(list.Items, func(item contest.Clarification) bool { return item.ID != id })
		if len(view.Items) > 0 || list.Next == "" {
			return r.Fragment("contest-clarifications", view)
		}
		asked.Cursor = list.Next
	}
}
