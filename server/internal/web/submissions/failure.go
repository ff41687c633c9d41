package submissions

import (
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/submission"
	"github.com/duipai-oj/duipai/server/internal/web/draw"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
	"github.com/duipai-oj/duipai/server/internal/web/parts"
)

// failureView is the failing test, below the counterexample when there is one.
type failureView struct {
	ID        int64
	Workspace string
	// Test is nil where Hidden says why.
	Test      *parts.CaseView
	Hidden    phrase.Text
	Searching bool
	Small     *parts.CaseView
	// NoneBecause says why a search gave no counterexample.
	NoneBecause *refusal.Error
}

// hiddenFailure is nil unless a test failed that the viewer may not see.
func hiddenFailure(found submission.Submission) *failureView {
	if found.FailureHidden.IsZero() {
		return nil
	}
	return &failureView{ID: found.ID, Workspace: workspaceOf(found.Summary), Hidden: found.FailureHidden}
}

func (p *Pages) viewFailure(
	r *kit.Request, found submission.Submission, task *problem.Problem, wait time.Duration,
) (*failureView, error) {
	view := hiddenFailure(found)
	if found.Failure != nil {
		test := parts.ViewCase(task, *found.Failure, parts.ShapesOnly)
		test.OfferSteps(found.Problem, found.Sight.Diagnosis)
		view = &failureView{ID: found.ID, Workspace: workspaceOf(found.Summary), Test: &test}
	}
	if view == nil || !submission.HasCounterexample(found.Verdict) || !found.Sight.Help.IsOpen() {
		return view, nil
	}
	small, ready, err := p.Submissions.Counterexample(r.Ctx(), r.Viewer, found.ID, wait)
	if refused, ok := refusal.As(err); ok {
		// Code that is only slow, or needs too much, fails on no small input, and that is no news.
		if found.Verdict == judge.WrongAnswer || found.Verdict == judge.RuntimeError {
			view.NoneBecause = refused
		}
		return view, nil
	}
	view.Searching = !ready
	if ready {
		view.Small = new(parts.ViewCase(task, small, draw.Traceable))
		view.Small.OfferSteps(found.Problem, found.Sight.Diagnosis)
	}
	return view, err
}

func (p *Pages) followCounterexample(r *kit.Request) error {
	found, err := p.readable(r, r.Param("id"))
	if err != nil {
		return err
	}
	entry, err := p.Catalog.Problem(r.Ctx(), r.Viewer, found.Problem)
	if err != nil {
		return err
	}
	view, err := p.viewFailure(r, found, entry.Problem, kit.FollowWait)
	if err != nil {
		return err
	}
	return r.Fragment("failure", view)
}
