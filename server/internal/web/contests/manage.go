package contests

import (
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server/internal/classroom"
	"github.com/duipai-oj/duipai/server/internal/contest"
	"github.com/duipai-oj/duipai/server/internal/paging"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

type manageView struct {
	frame
	Problems []contest.Oversight
	Warnings []phrase.Text
	// AdminLists says that a problem is hidden which the viewer cannot list.
	AdminLists bool
	People     []contest.Person
	FullNames  map[int64]string
	Headcount  int
	Pager      kit.Pager
	Classes    []classroom.Class
	// Names is what a refused invitation held.
	Names   string
	Refused *refusal.Error
	// Successor is what a refused handover held.
	Successor        string
	SuccessorRefused *refusal.Error
}

func (p *Pages) manageView(r *kit.Request, c contest.Contest) (view manageView, err error) {
	if view.frame, err = p.frame(r, c, "manage", contest.WatchUnfrozen); err != nil {
		return view, err
	}
	if view.Problems, err = p.Contests.Oversee(r.Ctx(), c); err != nil {
		return view, err
	}
	for _, problem := range view.Problems {
		view.AdminLists = view.AdminLists || (problem.Hidden && !problem.Curated)
	}
	if view.Classes, err = p.Courses.Taught(r.Ctx(), r.Viewer); err != nil {
		return view, err
	}
	if view.FullNames, err = p.Contests.FullNames(r.Ctx(), c); err != nil {
		return view, err
	}
	people, err := p.Contests.People(r.Ctx(), c)
	if err != nil {
		return view, err
	}
	page, err := paging.Slice(people, paging.Request{Limit: paging.MaxLimit, Cursor: r.Query("cursor")})
	view.Warnings = contest.Warnings(c, view.Problems)
	view.People, view.Headcount, view.Pager = page.Items, len(people), r.Pager(page.Next)
	return view, err
}

func (p *Pages) manageContest(r *kit.Request, c contest.Contest) error {
	view, err := p.manageView(r, c)
	if err != nil {
		return err
	}
	return r.ShowOrSend("contest-manage", "contest-manage", view)
}

func (p *Pages) invite(r *kit.Request, c contest.Contest) error {
	whom := contest.Invitation{Users: contest.SplitNames(r.Text("users"))}
	if err := r.Bind(&whom); err != nil {
		return err
	}
	added, err := p.Contests.Invite(r.Ctx(), r.Viewer, c.ID, whom)
	if err != nil {
		return r.RefuseForm(err, func(refused *refusal.Error) (kit.Page, error) {
			view, err := p.manageView(r, c)
			view.Names, view.Refused = r.Text("users"), refused
			return kit.Page{Template: "contest-manage", View: view, Address: managePath(c.ID)}, err
		})
	}
	return r.Done(managePath(c.ID), "done.contest_invited", added)
}

func (p *Pages) handOver(r *kit.Request, c contest.Contest) error {
	err := p.Contests.HandOver(r.Ctx(), r.Viewer, c.ID, r.PostForm("user"))
	if err == nil {
		return r.Done("/contests", "done.contest_handed_over", 0)
	}
	return r.RefuseForm(err, func(refused *refusal.Error) (kit.Page, error) {
		view, err := p.manageView(r, c)
		view.Successor, view.SuccessorRefused = r.PostForm("user"), refused
		return kit.Page{Template: "contest-manage", View: view, Address: managePath(c.ID)}, err
	})
}

func (p *Pages) removePerson(r *kit.Request, c contest.Contest) error {
	if err := p.Contests.Remove(r.Ctx(), r.Viewer, c.ID, r.PostForm("user")); err != nil {
		return err
	}
	return r.Done(managePath(c.ID), "done.contest_removed", 0)
}

func (p *Pages) rejudge(r *kit.Request, c contest.Contest) error {
	queued, err := p.Contests.Rejudge(r.Ctx(), r.Viewer, c.ID, r.Param("slug"), r.PostForm("revision") == "newest")
	if err != nil {
		return err
	}
	return r.Done(managePath(c.ID), "done.rejudge", queued)
}

func (p *Pages) setListing(r *kit.Request, c contest.Contest) error {
	hide, notice := r.PostForm("hidden") == "true", "done.contest_listed"
	if hide {
		notice = "done.hidden"
	}
	if err := p.Catalog.SetHidden(r.Ctx(), r.Viewer, r.Param("slug"), hide); err != nil {
		return err
	}
	return r.Done(managePath(c.ID), notice, 0)
}

func (p *Pages) deleteContest(r *kit.Request, c contest.Contest) error {
	if err := p.Contests.Delete(r.Ctx(), r.Viewer, c.ID); err != nil {
		return err
	}
	return r.Done("/contests", "done.contest_deleted", 0)
}
