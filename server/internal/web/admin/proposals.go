package admin

import (
	"slices"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/server/internal/catalog/proposal"
	"github.com/duipai-oj/duipai/server/internal/web/draw"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
	"github.com/duipai-oj/duipai/server/internal/web/parts"
)

const proposalsPath = "/admin/proposals"

type proposalListView struct {
	proposal.Filter
	States []proposal.State
	Items  []proposal.Proposal
	Names  parts.Names
	Pager  kit.Pager
}

func (p *Pages) listProposals(r *kit.Request) error {
	view := proposalListView{States: []proposal.State{proposal.Open, proposal.Approved, proposal.Rejected}}
	view.Problem = r.Query("problem")
	view.State = view.States[max(0, slices.Index(view.States, proposal.State(r.Query("state"))))]
	list, err := p.Proposals.List(r.Ctx(), r.Viewer, view.Filter, r.Paging())
	if err != nil {
		return err
	}
	view.Items, view.Pager = list.Items, r.Pager(list.Next)
	if view.Names, err = parts.NamesOf(r, p.Catalog); err != nil {
		return err
	}
	return r.Show("proposals", view)
}

type proposalView struct {
	proposal.Proposal
	Title   string
	Case    parts.CaseView
	Preview previewView
}

type previewView struct {
	ID int64
	proposal.Preview
	Names parts.Names
}

func (p *Pages) showProposal(r *kit.Request, id int64) error {
	found, err := p.Proposals.Get(r.Ctx(), r.Viewer, id)
	if err != nil {
		return err
	}
	entry, err := p.Catalog.Problem(r.Ctx(), r.Viewer, found.Problem)
	if err != nil {
		return err
	}
	return r.Show("proposal", proposalView{
		Proposal: found, Title: entry.Title.In(r.Locale.ID), Preview: previewView{ID: id},
		Case: parts.ViewCase(entry.Problem, judge.Case{Input: found.Input, Expected: found.Expected}, draw.Traceable),
	})
}

func (p *Pages) followPreview(r *kit.Request, id int64) error {
	preview, err := p.Proposals.Preview(r.Ctx(), r.Viewer, id, kit.PreviewWait)
	if err != nil {
		return err
	}
	view := previewView{ID: id, Preview: preview}
	if view.Names, err = parts.NamesOf(r, p.Catalog); err != nil {
		return err
	}
	return r.Fragment("preview", view)
}

func (p *Pages) approve(r *kit.Request, id int64) error {
	_, rejudged, err := p.Proposals.Approve(r.Ctx(), r.Viewer, id)
	if err != nil {
		return err
	}
	return r.Done(proposalsPath, "done.approved", rejudged)
}

func (p *Pages) reject(r *kit.Request, id int64) error {
	if err := p.Proposals.Reject(r.Ctx(), r.Viewer, id); err != nil {
		return err
	}
	return r.Done(proposalsPath, "done.rejected", 0)
}
