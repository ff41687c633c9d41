package api

import (
	"time"

	"github.com/duipai-oj/duipai/server/internal/catalog/proposal"
)

type offerRequest struct {
	Input string `json:"input"`
}

type proposalReply struct {
	ID         int64           `json:"id"`
	Problem    string          `json:"problem"`
	Input      string          `json:"input"`
	Expected   string          `json:"expected"`
	Cut        bool            `json:"cut" doc:"In a list: input and expected are only the start."`
	FoundBy    proposal.Source `json:"found_by" doc:"stress, fresh or learner."`
	State      proposal.State  `json:"state" doc:"open, approved or rejected."`
	User       string          `json:"user" doc:"Who offered it, or whose submission failed on it."`
	Submission *int64          `json:"submission"`
	CreatedAt  time.Time       `json:"created_at"`
}

func showProposal(p proposal.Proposal) proposalReply {
	return proposalReply{
		ID: p.ID, Problem: p.Problem, Input: p.Input, Expected: p.Expected, Cut: p.Cut, FoundBy: p.Source, State: p.State,
		User: p.User, Submission: unlessZero(p.SubmissionID), CreatedAt: p.CreatedAt,
	}
}

func (h handlers) offer(c *call, body offerRequest) (proposalReply, error) {
	offered, err := h.Proposals.Offer(c.ctx(), c.viewer, c.slug, body.Input)
	return showProposal(offered), err
}

func (h handlers) proposals(c *call) (list[proposalReply], error) {
	page, err := h.Proposals.List(c.ctx(), c.viewer, proposal.Filter{Problem: c.Query("problem"), State: proposal.State(c.Query("state"))}, c.page)
	return listOf(page, showProposal), err
}

func (h handlers) proposal(c *call) (proposalReply, error) {
	found, err := h.Proposals.Get(c.ctx(), c.viewer, c.id)
	return showProposal(found), err
}

func (h handlers) preview(c *call) (proposal.Preview, error) {
	return h.Proposals.Preview(c.ctx(), c.viewer, c.id, c.wait)
}

type approvalReply struct {
	Test testReply `json:"test"`
	rejudgeReply
}

func (h handlers) approve(c *call) (approvalReply, error) {
	test, queued, err := h.Proposals.Approve(c.ctx(), c.viewer, c.id)
	return approvalReply{Test: showAddedTest(test), rejudgeReply: rejudgeReply{Queued: queued}}, err
}

func (h handlers) stress(c *call) (proposal.StressBudget, error) {
	budget, err := h.Proposals.StressBudget(c.ctx(), c.viewer)
	return proposal.StressBudget{Seconds: new(int(budget.Seconds()))}, err
}

func (h handlers) setStress(c *call, body proposal.StressBudget) (proposal.StressBudget, error) {
	return body, h.Proposals.SetStressBudget(c.ctx(), c.viewer, body)
}
