package web

import (
	"time"

	"github.com/duipai-oj/duipai/server/internal/authoring/health"
	"github.com/duipai-oj/duipai/server/internal/catalog"
)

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
	if r.wantsFragment() && r.Query("for") == "editor" {
		return r.fragment("draft-health", view.Health)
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
	return r.redirect(adminPath(r.Param("slug"), "health"))
}
