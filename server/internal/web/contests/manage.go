package web

import (
	"net/http"
	"strconv"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server/internal/classroom"
	"github.com/duipai-oj/duipai/server/internal/contest"
	"github.com/duipai-oj/duipai/server/internal/paging"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

type contestManageView struct {
	contestFrame
	Problems []contest.Oversight
	Warnings []phrase.Text
	// AdminLists says that a problem is hidden which the viewer cannot list.
	AdminLists bool
	People     []contest.Person
	FullNames  map[int64]string
	Headcount  int
	Pager      pager
	Classes    []classroom.Class
	// Names is what a refused invitation held.
	Names   string
	Refused *refusal.Error
	// Successor is what a refused handover held.
	Successor        string
	SuccessorRefused *refusal.Error
}

func (p *pages) contestManagement(r *request, c contest.Contest) (view contestManageView, err error) {
	if view.contestFrame, err = p.contestFrame(r, c, "manage", contest.WatchUnfrozen); err != nil {
		return view, err
	}
	if view.Problems, err = p.Contests.Oversee(r.ctx(), c); err != nil {
		return view, err
	}
	for _, problem := range view.Problems {
		view.AdminLists = view.AdminLists || (problem.Hidden && !problem.Curated)
	}
	if view.Classes, err = p.Contests.Classes(r.ctx(), r.viewer); err != nil {
		return view, err
	}
	if view.FullNames, err = p.Contests.FullNames(r.ctx(), c); err != nil {
		return view, err
	}
	people, err := p.Contests.People(r.ctx(), c)
	if err != nil {
		return view, err
	}
	page, err := paging.Slice(people, paging.Request{Limit: paging.MaxLimit, Cursor: r.Query("cursor")})
	view.Warnings, view.People, view.Headcount, view.Pager = contest.Warnings(c, view.Problems), page.Items, len(people), r.pager(page.Next)
	return view, err
}

func (p *pages) manageContest(r *request, c contest.Contest) error {
	view, err := p.contestManagement(r, c)
	if err != nil {
		return err
	}
	return r.showLive("contest-manage", view)
}

func (p *pages) inviteToContest(r *request, c contest.Contest) error {
	address := contestPath(c.ID) + "/manage"
	classID, _ := strconv.ParseInt(r.PostForm("class"), 10, 64)
	added, err := p.Contests.Invite(r.ctx(), r.viewer, c.ID, contest.SplitNames(r.text("users")), classID)
	if err == nil {
		return r.done(address, "done.contest_invited", added)
	}
	return r.refuseForm(err, func(refused *refusal.Error) (page, error) {
		view, err := p.contestManagement(r, c)
		view.Names, view.Refused = r.text("users"), refused
		return page{template: "contest-manage", view: view, address: address}, err
	})
}

func (p *pages) handOverContest(r *request, c contest.Contest) error {
	err := p.Contests.HandOver(r.ctx(), r.viewer, c.ID, r.PostForm("user"))
	if err == nil {
		return r.done("/contests", "done.contest_handed_over", 0)
	}
	return r.refuseForm(err, func(refused *refusal.Error) (page, error) {
		view, err := p.contestManagement(r, c)
		view.Successor, view.SuccessorRefused = r.PostForm("user"), refused
		return page{template: "contest-manage", view: view, address: contestPath(c.ID) + "/manage"}, err
	})
}

func (p *pages) removeFromContest(r *request, c contest.Contest) error {
	if err := p.Contests.Remove(r.ctx(), r.viewer, c.ID, r.PostForm("user")); err != nil {
		return err
	}
	return r.done(contestPath(c.ID)+"/manage", "done.contest_removed", 0)
}

func (p *pages) rejudgeInContest(r *request, c contest.Contest) error {
	queued, err := p.Contests.Rejudge(r.ctx(), r.viewer, c.ID, r.Param("slug"), r.PostForm("revision") == "newest")
	if err != nil {
		return err
	}
	return r.done(contestPath(c.ID)+"/manage", "done.rejudge", queued)
}

func (p *pages) listContestProblem(r *request, c contest.Contest) error {
	hide, notice := r.PostForm("hidden") == "true", "done.contest_listed"
	if hide {
		notice = "done.hidden"
	}
	if err := p.Catalog.SetHidden(r.ctx(), r.viewer, r.Param("slug"), hide); err != nil {
		return err
	}
	return r.done(contestPath(c.ID)+"/manage", notice, 0)
}

func (p *pages) deleteContest(r *request, c contest.Contest) error {
	if err := p.Contests.Delete(r.ctx(), r.viewer, c.ID); err != nil {
		return err
	}
	return r.done("/contests", "done.contest_deleted", 0)
}

func (p *pages) exportScoreboard(r *request, c contest.Contest) error {
	return r.sendFile(p.Contests.Export(r.ctx(), c, classroom.Format(r.Query("format")), r.locale.ID))
}

func (p *pages) downloadEventFeed(r *request, c contest.Contest) error {
	feed, err := p.Contests.EventFeed(r.ctx(), c, r.locale.ID)
	if err != nil {
		return err
	}
	r.saveAs(feed.Name)
	r.Header("Content-Type", contest.FeedMediaType)
	r.Status(http.StatusOK)
	return feed.Write(r.Writer)
}
