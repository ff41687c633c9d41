package web

import (
	"time"

	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/submission"
)

type verdictsView struct {
	Entry catalog.Entry
	// Preview is nil when no rejudge waits.
	Preview *submission.RejudgePreview
	Names   names
}

func (p *pages) showRejudgePreview(r *request) error {
	entry, err := p.adminEntry(r)
	if err != nil {
		return err
	}
	var wait time.Duration
	if r.wantsFragment() {
		wait = previewWait
	}
	view := verdictsView{Entry: entry}
	if preview, err := p.Submissions.RejudgePreview(r.ctx(), r.viewer, entry.Slug, wait); err == nil {
		view.Preview = &preview
	} else if !refusal.Is(err, refusal.NotFound) {
		return err
	}
	if view.Names, err = p.names(r); err != nil {
		return err
	}
	if r.wantsFragment() {
		return r.fragment("verdict-changes", view)
	}
	return r.show("verdicts", view)
}

func (p *pages) startRejudgePreview(r *request) (err error) {
	var onlyID int64
	if text := r.PostForm("submission"); text != "" {
		onlyID, err = parseID(text)
	}
	if err == nil {
		err = p.Submissions.StartRejudgePreview(r.ctx(), r.viewer, r.Param("slug"), onlyID)
	}
	if err != nil {
		return err
	}
	return r.redirect(adminPath(r.Param("slug"), "verdicts"))
}

func (p *pages) applyRejudge(r *request) error {
	changed, err := p.Submissions.ApplyRejudge(r.ctx(), r.viewer, r.Param("slug"))
	if err != nil {
		return err
	}
	return r.done(adminPath(r.Param("slug"), "verdicts"), "done.rejudged", changed)
}

func (p *pages) discardRejudge(r *request) error {
	if err := p.Submissions.DiscardRejudge(r.ctx(), r.viewer, r.Param("slug")); err != nil {
		return err
	}
	return r.done(adminPath(r.Param("slug"), "verdicts"), "done.discarded", 0)
}
