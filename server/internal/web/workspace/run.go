package web

import (
	"context"
	"encoding/json"
	"net/http"
	"slices"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

// attempt is what the workspace sends. It is JSON, since a form would rewrite the line breaks.
type attempt struct {
	judge.Solution
	Inputs []string `json:"inputs"`
}

func (r *request) attempt() (attempt, error) {
	var sent attempt
	if err := r.viewer.RequireUser(); err != nil {
		return sent, err
	}
	err := json.NewDecoder(r.Request.Body).Decode(&sent)
	return sent, unreadable(err)
}

type runView struct {
	judge.RunReport
	// Solution is the code that was run, which the editor may no longer hold.
	Solution  judge.Solution
	CaseViews []caseView
	// Notes belong to no one case, and CaseFindings has the findings of each.
	Notes        []findingView
	CaseFindings [][]findingView
	// Selected is the first failure, or else the first case.
	Selected, Passed int
	// Unchecked says that some case has no expected answer, so that it has not been seen to pass.
	Unchecked bool
}

func (p *pages) run(r *request) error {
	entry, err := p.entry(r)
	if err != nil {
		return err
	}
	return r.showRun(entry, p.Submissions.Run)
}

type runner func(context.Context, access.Viewer, string, judge.Solution, []string) (judge.RunReport, error)

func (r *request) showRun(entry catalog.Entry, run runner) error {
	sent, err := r.attempt()
	if err != nil {
		return err
	}
	report, err := run(r.ctx(), r.viewer, entry.Slug, sent.Solution, sent.Inputs)
	if refused, ok := refusal.As(err); ok && refused.Field == "inputs" {
		// The script shows this one beside the input at fault.
		return r.send(refused.Status(), "input-refusal", refused)
	} else if err != nil {
		return err
	}
	failed := func(c judge.Case) bool { return c.Verdict != judge.Accepted }
	view := runView{RunReport: report, Solution: sent.Solution, Selected: max(0, slices.IndexFunc(report.Cases, failed))}
	view.Notes = viewFindings(report.Findings, sent.Source, report.Verdict)
	for _, c := range report.Cases {
		view.CaseFindings = append(view.CaseFindings, viewFindings(c.Findings, sent.Source, c.Verdict))
		shown := viewCase(entry.Problem, c, shapesOnly)
		shown.offerSteps(entry.Slug, entry.Sight.Diagnosis)
		view.CaseViews = append(view.CaseViews, shown)
		view.Unchecked = view.Unchecked || c.Unchecked
		if !failed(c) && !c.Unchecked {
			view.Passed++
		}
	}
	return r.fragment("run", view)
}

func (p *pages) submit(r *request) error {
	sent, err := r.attempt()
	if err != nil {
		return err
	}
	summary, err := p.Submissions.Submit(r.ctx(), r.viewer, r.Param("slug"), sent.Solution)
	if err != nil {
		return err
	}
	return r.send(http.StatusAccepted, "progress", summary)
}
