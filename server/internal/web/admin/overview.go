package web

import (
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/server/internal/catalog/proposal"
	"github.com/duipai-oj/duipai/server/internal/paging"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/submission"
)

const (
	overviewPath     = "/admin"
	maxStressSeconds = int(proposal.MaxStressBudget / time.Second)
)

type overviewView struct {
	Status        statusView
	Isolation     judge.Isolation
	Languages     []judge.Language
	Faults        []submission.Fault
	Names         names
	Pager         pager
	OpenProposals int64
	// Untouched says that no admin has changed anything yet.
	Untouched bool
	// Stress is the budget in seconds, as it was typed if it was Refused.
	Stress    string
	MaxStress int
	Refused   *refusal.Error
}

func (p *pages) overviewPage(r *request, refused *refusal.Error) (page, error) {
	faults, err := p.Submissions.Faults(r.ctx(), r.viewer, r.paging())
	if err != nil {
		return page{}, err
	}
	budget, err := p.Proposals.StressBudget(r.ctx(), r.viewer)
	if err != nil {
		return page{}, err
	}
	open, err := p.Proposals.OpenCounts(r.ctx(), r.viewer)
	if err != nil {
		return page{}, err
	}
	changes, err := p.Audit.List(r.ctx(), r.viewer, "", paging.Request{Limit: 1})
	if err != nil {
		return page{}, err
	}
	view := overviewView{
		Untouched: len(changes.Items) == 0,
		Isolation: p.Catalog.Isolation(), Languages: p.Catalog.AllLanguages(r.ctx()), Faults: faults.Items, Pager: r.pager(faults.Next),
		Stress: r.DefaultPostForm("seconds", strconv.Itoa(int(budget.Seconds()))), MaxStress: maxStressSeconds, Refused: refused,
	}
	for _, count := range open {
		view.OpenProposals += count
	}
	if view.Status, err = p.statusView(r); err != nil {
		return page{}, err
	}
	view.Names, err = p.names(r)
	return page{template: "overview", view: view, address: overviewPath}, err
}

func (p *pages) overview(r *request) error {
	overview, err := p.overviewPage(r, nil)
	if err != nil {
		return err
	}
	return r.sendPage(http.StatusOK, overview)
}

func (p *pages) setStressBudget(r *request) error {
	if err := r.viewer.RequireAdmin(); err != nil {
		return err
	}
	// 32 bits of seconds cannot overflow a Duration.
	seconds, err := strconv.ParseInt(strings.TrimSpace(r.PostForm("seconds")), 10, 32)
	if err != nil {
		err = refusal.New(refusal.Invalid, "the budget must be a whole number of seconds, from 0 to %d",
			"预算必须是 0 到 %d 之间的整数秒", maxStressSeconds).At("seconds")
	} else {
		err = p.Proposals.SetStressBudget(r.ctx(), r.viewer, time.Duration(seconds)*time.Second)
	}
	if err != nil {
		return r.refuseForm(err, func(refused *refusal.Error) (page, error) { return p.overviewPage(r, refused) })
	}
	return r.done(overviewPath, "done.stress", 0)
}
