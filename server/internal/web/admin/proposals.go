package web

import (
	"slices"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/server/internal/catalog/proposal"
	"github.com/duipai-oj/duipai/server/internal/web/draw"
)

const (
	proposalsPath = "/admin/proposals"
	// previewWait is short, so that the count of submissions tried is seen to move.
	previewWait = 2 * time.Second
)

type proposalListView struct {
	proposal.Filter
	States []proposal.State
	Items  []proposal.Proposal
	Names  names
	Pager  pager
}

func (p *pages) listProposals(r *request) error {
	view := proposalListView{States: []proposal.State{proposal.Open, proposal.Approved, proposal.Rejected}}
	view.Problem = r.Query("problem")
	view.State = view.States[max(0, slices.Index(view.States, proposal.State(r.Query("state"))))]
	list, err := p.Proposals.List(r.ctx(), r.viewer, view.Filter, r.paging())
	if err != nil {
		return err
	}
	view.Items, view.Pager = list.Items, r.pager(list.Next)
	if view.Names, err = p.names(r); err != nil {
		return err
	}
	return r.show("proposals", view)
}

type proposalView struct {
	proposal.Proposal
	Title   string
	Case    caseView
	Preview previewView
}

type previewView struct {
	ID int64
	proposal.Preview
	Names names
}

func (p *pages) showProposal(r *request) error {
	id, err := r.id()
	if err != nil {
		return err
	}
	found, err := p.Proposals.Get(r.ctx(), r.viewer, id)
	if err != nil {
		return err
	}
	entry, err := p.Catalog.Problem(r.ctx(), r.viewer, found.Problem)
	if err != nil {
		return err
	}
	return r.show("proposal", proposalView{
		Proposal: found, Title: entry.Title.In(r.locale.ID), Preview: previewView{ID: id},
		Case: viewCase(entry.Problem, judge.Case{Input: found.Input, Expected: found.Expected}, draw.Traceable),
	})
}

func (p *pages) followPreview(r *request) error {
	id, err := r.id()
	if err != nil {
		return err
	}
	view := previewView{ID: id}
	if view.Preview, err = p.Proposals.Preview(r.ctx(), r.viewer, id, previewWait); err != nil {
		return err
	}
	if view.Names, err = p.names(r); err != nil {
		return err
	}
	return r.fragment("preview", view)
}

func (p *pages) approve(r *request) error {
	id, err := r.id()
	if err != nil {
		return err
	}
	_, rejudged, err := p.Proposals.Approve(r.ctx(), r.viewer, id)
	if err != nil {
		return err
	}
	return r.done(proposalsPath, "done.approved", rejudged)
}

func (p *pages) reject(r *request) error {
	id, err := r.id()
	if err != nil {
		return err
	}
	if err := p.Proposals.Reject(r.ctx(), r.viewer, id); err != nil {
		return err
	}
	return r.done(proposalsPath, "done.rejected", 0)
}
