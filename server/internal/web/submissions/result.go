package submissions

import (
	"fmt"
	"net/url"

	"github.com/duipai-oj/duipai/server/internal/access/sight"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/practice"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/submission"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
	"github.com/duipai-oj/duipai/server/internal/web/parts"
)

// ResultView is a submission, on its own page or in the workspace.
type ResultView struct {
	submission.Submission
	Names      parts.Names
	Own, Admin bool
	// Workspace is the address of the page on which it was written.
	Workspace string
	// CanOffer says that the viewer may offer an input, and that there is a reference to answer it.
	CanOffer  bool
	Why       *failureView
	Diagnosis *diagnosisView
	Growth    *growthView
	// Around is what the viewer may see of the problem.
	Around sight.Problem
	// Managed says that the viewer may edit the problem.
	Managed    bool
	Comparison *comparisonView
	Sharing    *sharingView
	// Next is the problem to try after this one has been solved.
	Next *nextProblem
}

type nextProblem struct {
	Title, Link string
	// List is the study list in which it comes next, if any.
	List *practice.List
}

func submissionPath(id int64) string { return fmt.Sprintf("/submissions/%d", id) }

func workspaceOf(sent submission.Summary) string {
	if sent.ContestID != 0 {
		return fmt.Sprintf("/contests/%d/problems/%s", sent.ContestID, sent.Problem)
	}
	return "/problems/" + sent.Problem
}

// Result is a submission with all that the viewer may learn of it.
func (p *Pages) Result(r *kit.Request, id int64) (ResultView, error) {
	found, err := p.Submissions.Get(r.Ctx(), r.Viewer, id, 0)
	if err != nil {
		return ResultView{}, err
	}
	return p.viewResult(r, found)
}

func (p *Pages) viewResult(r *kit.Request, found submission.Submission) (ResultView, error) {
	view := ResultView{
		Submission: found, Own: found.UserID == r.Viewer.ID, Admin: r.Viewer.Admin,
		Workspace: workspaceOf(found.Summary),
	}
	var err error
	view.Names, err = parts.NamesOf(r, p.Catalog)
	if err != nil || !found.Readable() {
		return view, err
	}
	entry, err := p.Catalog.Problem(r.Ctx(), r.Viewer, found.Problem)
	if refusal.Is(err, refusal.NotFound) {
		// The code is still worth showing when its problem has gone.
		view.Why = hiddenFailure(found)
		if view.Own {
			view.Sharing, err = p.viewSharing(r, found.ID, false)
			return view, err
		}
		return view, nil
	} else if err != nil {
		return view, err
	}
	if view.Why, err = p.viewFailure(r, found, entry.Problem, 0); err != nil {
		return view, err
	}
	view.Diagnosis, err = p.viewDiagnosis(r, found, 0)
	if err != nil {
		return view, err
	}
	view.Managed, view.Around = entry.Managed, entry.Sight
	if found.Sight.Help.IsOpen() {
		err = p.addPractice(r, &view, entry)
	}
	return view, err
}

// addPractice adds all that a contest goes without.
func (p *Pages) addPractice(r *kit.Request, view *ResultView, entry catalog.Entry) (err error) {
	// Without generators an imported problem has no curve, though its size is not fixed.
	if (entry.Package.BuiltIn != "" || len(entry.Growth) > 0) && !view.Diagnosis.IsEndless() {
		if view.Growth, err = p.offerGrowth(r, view.Summary, entry.Problem); err != nil {
			return err
		}
	}
	view.CanOffer = !entry.NoReference && entry.RequireOffers() == nil
	if view.Own && entry.Sight.Shares.IsOpen() {
		if view.Sharing, err = p.viewSharing(r, view.ID, true); err != nil {
			return err
		}
	}
	if !view.Solves() {
		return nil
	}
	view.Comparison, err = p.viewComparison(r, view.Summary, view.Names.Language(view.Language))
	if err != nil || !view.Own {
		return err
	}
	view.Next, err = p.nextProblem(r, view.Problem)
	return err
}

// nextProblem follows the study list that the reader came by.
// A script asks for results, so that is in the address of its page.
func (p *Pages) nextProblem(r *kit.Request, slug string) (*nextProblem, error) {
	listID := r.Query("list")
	if from, err := url.Parse(r.Request.Referer()); err == nil && listID == "" && from.Path == "/problems/"+slug {
		listID = from.Query().Get("list")
	}
	suggested, err := p.Practice.Next(r.Ctx(), r.Viewer, slug, listID)
	if refusal.Is(err, refusal.NotFound) {
		return nil, nil
	} else if err != nil || suggested.Entry == nil {
		return nil, err
	}
	next := &nextProblem{
		Title: suggested.Entry.Title.In(r.Locale.ID), Link: "/problems/" + suggested.Entry.Slug, List: suggested.List,
	}
	if next.List != nil {
		next.Link += "?list=" + url.QueryEscape(next.List.ID)
	}
	return next, nil
}

func (p *Pages) showSubmission(r *kit.Request, id int64) error {
	view, err := p.Result(r, id)
	if err != nil {
		return err
	}
	return r.ShowOrSend("submission", "result", view)
}

func (p *Pages) rejudgeOne(r *kit.Request, id int64) error {
	if err := p.Submissions.RejudgeOne(r.Ctx(), r.Viewer, id); err != nil {
		return err
	}
	return r.Redirect(submissionPath(id))
}
