package web

import (
	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/server/internal/access/sight"
)

// tryDraft shows a draft's workspace as a learner will see it.
func (p *pages) tryDraft(r *request) error {
	entry, err := p.Catalog.FindDraft(r.ctx(), r.viewer, r.Param("slug"))
	if err != nil {
		return err
	}
	return p.showWorkspace(r, workspaceView{Entry: entry}, adminPath(entry.Slug, "try"))
}

func (p *pages) runDraft(r *request) error {
	entry, err := p.Catalog.FindDraft(r.ctx(), r.viewer, r.Param("slug"))
	if err != nil {
		return err
	}
	// Stepping through would run the published problem, and not this draft.
	entry.Sight.Diagnosis = sight.OutOfReach
	return r.showRun(entry, p.Submissions.RunDraft)
}

// trialView is a judgement that is not kept.
type trialView struct {
	judge.Report
	Failed *caseView
}

func (p *pages) submitToDraft(r *request) error {
	entry, err := p.Catalog.FindDraft(r.ctx(), r.viewer, r.Param("slug"))
	if err != nil {
		return err
	}
	sent, err := r.attempt()
	if err != nil {
		return err
	}
	var view trialView
	if view.Report, err = p.Submissions.TryDraft(r.ctx(), r.viewer, entry.Slug, sent.Solution); err != nil {
		return err
	}
	if view.Failure != nil {
		view.Failed = new(viewCase(entry.Problem, *view.Failure, shapesOnly))
	}
	return r.fragment("trial", view)
}
