package web

import (
	"time"

	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/health"
)

type adminProblemsView struct {
	Healths []health.Health
	Names   names
	// OpenProposals is by slug.
	OpenProposals map[string]int64
}

func (p *pages) listAdminProblems(r *request) error {
	var view adminProblemsView
	var err error
	if view.Healths, err = p.Health.List(r.ctx(), r.viewer); err != nil {
		return err
	}
	if view.OpenProposals, err = p.Proposals.OpenCounts(r.ctx(), r.viewer); err != nil {
		return err
	}
	if view.Names, err = p.names(r); err != nil {
		return err
	}
	return r.show("admin-problems", view)
}

type healthView struct {
	health.Health
	Entry catalog.Entry
}

func (p *pages) showHealth(r *request) error {
	entry, err := p.adminEntry(r)
	if err != nil {
		return err
	}
	var wait time.Duration
	if r.wantsFragment() {
		wait = followWait
	}
	view := healthView{Entry: entry}
	if view.Health, err = p.Health.Get(r.ctx(), r.viewer, entry.Slug, wait); err != nil {
		return err
	}
	if r.wantsFragment() {
		return r.fragment("health-report", view)
	}
	return r.show("health", view)
}

func (p *pages) checkHealth(r *request) error {
	if err := p.Health.Check(r.ctx(), r.viewer, r.Param("slug"), r.PostForm("mutate") != ""); err != nil {
		return err
	}
	return r.redirect("/admin/problems/" + r.Param("slug") + "/health")
}
