package web

import (
	"context"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/contest"
)

type clarificationsView struct {
	contestFrame
	Problems []contest.Problem
	Items    []contest.Clarification
	Pager    pager
}

func (p *pages) showClarifications(r *request, c contest.Contest) (err error) {
	var view clarificationsView
	if view.contestFrame, err = p.contestFrame(r, c, "clarifications", contest.WatchNews); err != nil {
		return err
	}
	list, err := p.Contests.Clarifications(r.ctx(), c, r.paging())
	if err != nil {
		return err
	}
	view.Items, view.Pager = list.Items, r.pager(list.Next)
	if view.Problems, err = p.Contests.Problems(r.ctx(), c); err != nil {
		return err
	}
	return r.showLive("contest-clarifications", view)
}

func postClarification(rule func(ctx context.Context, viewer access.Viewer, id int64, slug, text string) (contest.Clarification, error), notice string,
) func(*request, contest.Contest) error {
	return func(r *request, c contest.Contest) error {
		if _, err := rule(r.ctx(), r.viewer, c.ID, r.PostForm("problem"), r.text("text")); err != nil {
			return err
		}
		return r.done(contestPath(c.ID)+"/clarifications", notice, 0)
	}
}

func (p *pages) answerClarification(r *request, c contest.Contest) error {
	id, err := parseID(r.PostForm("clarification"))
	if err == nil {
		err = p.Contests.Answer(r.ctx(), r.viewer, c.ID, id, r.text("text"), r.PostForm("to") == "everyone")
	}
	if err != nil {
		return err
	}
	return r.done(contestPath(c.ID)+"/clarifications", "done.contest_answered", 0)
}
