package workspace

import (
	"encoding/json"
	"net/http"
	"slices"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/submission"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
	"github.com/duipai-oj/duipai/server/internal/web/parts"
	"github.com/duipai-oj/duipai/server/internal/web/submissions"
)

// ReadCode reads one of package submission's requests, which the workspace sends as JSON, since a form would rewrite
// the line breaks. It refuses a visitor before it reads the body.
func ReadCode[Request any](r *kit.Request) (Request, error) {
	var sent Request
	if err := r.Viewer.RequireUser(); err != nil {
		return sent, err
	}
	err := json.NewDecoder(r.Request.Body).Decode(&sent)
	return sent, kit.Unreadable(err)
}

type runView struct {
	judge.RunReport
	// Solution is the code that was run, which the editor may no longer hold.
	Solution  judge.Solution
	CaseViews []parts.CaseView
	// Notes belong to no one case, and CaseFindings has the findings of each.
	Notes        []submissions.FindingView
	CaseFindings [][]submissions.FindingView
	// Selected is the first failure, or else the first case.
	Selected, Passed int
	// Unchecked says that some case has no expected answer, so that it has not been seen to pass.
	Unchecked bool
}

func (p *Pages) run(r *kit.Request, entry catalog.Entry) error {
	return ShowRun(r, entry, func(sent submission.RunRequest) (judge.RunReport, error) {
		return p.Submissions.Run(r.Ctx(), r.Viewer, entry.Slug, sent.Solution(), sent.Inputs)
	})
}

// ShowRun runs the code that was sent on its inputs, and answers with the cases.
func ShowRun(r *kit.Request, entry catalog.Entry, run func(submission.RunRequest) (judge.RunReport, error)) error {
	sent, err := ReadCode[submission.RunRequest](r)
	if err != nil {
		return err
	}
	report, err := run(sent)
	if refused, ok := refusal.As(err); ok && refused.Field == "inputs" {
		// The script shows this one beside the input at fault.
		return r.Send(refused.Status(), "input-refusal", refused)
	}
	if err != nil {
		return err
	}
	failed := func(c judge.Case) bool { return c.Verdict != judge.Accepted }
	view := runView{
		RunReport: report, Solution: sent.Solution(), Selected: max(0, slices.IndexFunc(report.Cases, failed)),
	}
	view.Notes = submissions.ViewFindings(report.Findings, sent.Source, report.Verdict)
	for _, c := range report.Cases {
		view.CaseFindings = append(view.CaseFindings, submissions.ViewFindings(c.Findings, sent.Source, c.Verdict))
		shown := parts.ViewCase(entry.Problem, c, parts.ShapesOnly)
		shown.OfferSteps(entry.Slug, entry.Sight.Diagnosis)
		view.CaseViews = append(view.CaseViews, shown)
		view.Unchecked = view.Unchecked || c.Unchecked
		if !failed(c) && !c.Unchecked {
			view.Passed++
		}
	}
	return r.Fragment("run", view)
}

func (p *Pages) submit(r *kit.Request) error {
	sent, err := ReadCode[submission.Code](r)
	if err != nil {
		return err
	}
	summary, err := p.Submissions.Submit(r.Ctx(), r.Viewer, r.Param("slug"), sent.Solution())
	if err != nil {
		return err
	}
	return r.Send(http.StatusAccepted, "progress", summary)
}
