package editor

import (
	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/server/internal/access/sight"
	"github.com/duipai-oj/duipai/server/internal/submission"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
	"github.com/duipai-oj/duipai/server/internal/web/parts"
	"github.com/duipai-oj/duipai/server/internal/web/workspace"
)

// tryDraft shows a draft's workspace as a learner will see it.
func (p *Pages) tryDraft(r *kit.Request) error {
	entry, err := p.Catalog.FindDraft(r.Ctx(), r.Viewer, r.Param("slug"))
	if err != nil {
		return err
	}
	return p.Workspace.Show(r, workspace.View{Entry: entry}, adminPath(entry.Slug, "try"))
}

func (p *Pages) runDraft(r *kit.Request) error {
	entry, err := p.Catalog.FindDraft(r.Ctx(), r.Viewer, r.Param("slug"))
	if err != nil {
		return err
	}
	// Stepping through would run the published problem, and not this draft.
	entry.Sight.Diagnosis = sight.OutOfReach
	return workspace.ShowRun(r, entry, func(sent submission.RunRequest) (judge.RunReport, error) {
		return p.Submissions.RunDraft(r.Ctx(), r.Viewer, entry.Slug, sent.Solution(), sent.Inputs)
	})
}

// trialView is a judgement that is not kept.
type trialView struct {
	judge.Report
	Failed *parts.CaseView
}

func (p *Pages) submitToDraft(r *kit.Request) error {
	entry, err := p.Catalog.FindDraft(r.Ctx(), r.Viewer, r.Param("slug"))
	if err != nil {
		return err
	}
	sent, err := workspace.ReadCode[submission.Code](r)
	if err != nil {
		return err
	}
	var view trialView
	if view.Report, err = p.Submissions.TryDraft(r.Ctx(), r.Viewer, entry.Slug, sent.Solution()); err != nil {
		return err
	}
	if view.Failure != nil {
		view.Failed = new(parts.ViewCase(entry.Problem, *view.Failure, parts.ShapesOnly))
	}
	return r.Fragment("trial", view)
}
