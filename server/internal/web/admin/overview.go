package admin

import (
	"strconv"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/server/internal/catalog/proposal"
	"github.com/duipai-oj/duipai/server/internal/paging"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/submission"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
	"github.com/duipai-oj/duipai/server/internal/web/parts"
)

const (
	overviewPath     = "/admin"
	maxStressSeconds = int(proposal.MaxStressBudget / time.Second)
)

// OverviewView is the first page of the admins.
type OverviewView struct {
	Status        statusView
	Isolation     judge.Isolation
	Languages     []judge.Language
	Faults        []submission.Fault
	Names         parts.Names
	Pager         kit.Pager
	OpenProposals int64
	// Untouched says that no admin has changed anything yet.
	Untouched bool
	// Stress is the budget in seconds, as it was typed if it was Refused.
	Stress    string
	MaxStress int
	Refused   *refusal.Error
}

func (p *Pages) overviewPage(r *kit.Request, refused *refusal.Error) (kit.Page, error) {
	faults, err := p.Submissions.Faults(r.Ctx(), r.Viewer, r.Paging())
	if err != nil {
		return kit.Page{}, err
	}
	budget, err := p.Proposals.StressBudget(r.Ctx(), r.Viewer)
	if err != nil {
		return kit.Page{}, err
	}
	open, err := p.Proposals.OpenCounts(r.Ctx(), r.Viewer)
	if err != nil {
		return kit.Page{}, err
	}
	changes, err := p.Audit.List(r.Ctx(), r.Viewer, "", paging.Request{Limit: 1})
	if err != nil {
		return kit.Page{}, err
	}
	view := OverviewView{
		Untouched: len(changes.Items) == 0,
		Isolation: p.Catalog.Isolation(), Languages: p.Catalog.AllLanguages(r.Ctx()), Faults: faults.Items,
		Pager:  r.Pager(faults.Next),
		Stress: r.DefaultPostForm("seconds", strconv.Itoa(int(budget.Seconds()))), MaxStress: maxStressSeconds,
		Refused: refused,
	}
	for _, count := range open {
		view.OpenProposals += count
	}
	if view.Status, err = p.statusView(r); err != nil {
		return kit.Page{}, err
	}
	view.Names, err = parts.NamesOf(r, p.Catalog)
	return kit.Page{Template: "overview", View: view, Address: overviewPath}, err
}

func (p *Pages) overview(r *kit.Request) error {
	return r.ShowPage(p.overviewPage(r, nil))
}

func (p *Pages) setStressBudget(r *kit.Request) error {
	if err := r.Viewer.RequireAdmin(); err != nil {
		return err
	}
	var budget proposal.StressBudget
	err := r.Bind(&budget)
	if err == nil {
		err = p.Proposals.SetStressBudget(r.Ctx(), r.Viewer, budget)
	}
	if err != nil {
		return r.RefuseForm(err, func(refused *refusal.Error) (kit.Page, error) { return p.overviewPage(r, refused) })
	}
	return r.Done(overviewPath, "done.stress", 0)
}
