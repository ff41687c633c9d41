package editor

import (
	"time"

	"github.com/duipai-oj/duipai/server/internal/authoring/health"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

// HealthView is a problem's health report.
type HealthView struct {
	health.Health
	Entry catalog.Entry
}

func (p *Pages) showHealth(r *kit.Request) error {
	entry, err := p.adminEntry(r)
	if err != nil {
		return err
	}
	var wait time.Duration
	if r.WantsFragment() {
		wait = kit.FollowWait
	}
	view := HealthView{Entry: entry}
	if view.Health, err = p.Health.Get(r.Ctx(), r.Viewer, entry.Slug, wait); err != nil {
		return err
	}
	if r.WantsFragment() && r.Query("for") == "editor" {
		return r.Fragment("draft-health", view.Health)
	}
	return r.ShowOrSend("health", "health-report", view)
}

func (p *Pages) checkHealth(r *kit.Request) error {
	if err := p.Health.Check(r.Ctx(), r.Viewer, r.Param("slug"), r.PostForm("mutate") != ""); err != nil {
		return err
	}
	return r.Redirect(adminPath(r.Param("slug"), "health"))
}
