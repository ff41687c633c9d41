package editor

import (
	"time"

	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/submission"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
	"github.com/duipai-oj/duipai/server/internal/web/parts"
)

type verdictsView struct {
	Entry catalog.Entry
	// Preview is nil when no rejudge waits.
	Preview *submission.RejudgePreview
	Names   parts.Names
}

func (p *Pages) showRejudgePreview(r *kit.Request) error {
	entry, err := p.adminEntry(r)
	if err != nil {
		return err
	}
	var wait time.Duration
	if r.WantsFragment() {
		wait = kit.PreviewWait
	}
	view := verdictsView{Entry: entry}
	if preview, err := p.Submissions.RejudgePreview(r.Ctx(), r.Viewer, entry.Slug, wait); err == nil {
		view.Preview = &preview
	} else if !refusal.Is(err, refusal.NotFound) {
		return err
	}
	if view.Names, err = parts.NamesOf(r, p.Catalog); err != nil {
		return err
	}
	return r.ShowOrSend("verdicts", "verdict-changes", view)
}

func (p *Pages) startRejudgePreview(r *kit.Request) error {
	var asked submission.RejudgeRequest
	if err := r.Bind(&asked); err != nil {
		return err
	}
	if err := p.Submissions.StartRejudgePreview(r.Ctx(), r.Viewer, r.Param("slug"), asked); err != nil {
		return err
	}
	return r.Redirect(adminPath(r.Param("slug"), "verdicts"))
}

func (p *Pages) applyRejudge(r *kit.Request) error {
	changed, err := p.Submissions.ApplyRejudge(r.Ctx(), r.Viewer, r.Param("slug"))
	if err != nil {
		return err
	}
	return r.Done(adminPath(r.Param("slug"), "verdicts"), "done.rejudged", changed)
}

func (p *Pages) discardRejudge(r *kit.Request) error {
	if err := p.Submissions.DiscardRejudge(r.Ctx(), r.Viewer, r.Param("slug")); err != nil {
		return err
	}
	return r.Done(adminPath(r.Param("slug"), "verdicts"), "done.discarded", 0)
}
