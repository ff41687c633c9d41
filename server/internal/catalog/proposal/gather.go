package proposal

import (
	"cmp"
	"context"

	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// maxOpenPerUser bounds what one user's offers, or failures of one source, can put before admins on one problem.
const maxOpenPerUser = 5

// Offer takes an input from a learner who has solved the problem. Refusals have Field "input"; a duplicate is a Conflict.
func (s *Service) Offer(ctx context.Context, viewer access.Viewer, slug, input string) (Proposal, error) {
	entry, err := s.catalog.Problem(ctx, viewer, slug)
	if err != nil {
		return Proposal{}, err
	}
	if err := viewer.RequireSolver(entry.Standing == catalog.Solved); err != nil {
		return Proposal{}, err
	}
	if err := entry.RequireOffers(); err != nil {
		return Proposal{}, err
	}
	if err := s.offers.Take(viewer.ID); err != nil {
		return Proposal{}, err
	}
	candidate, err := s.catalog.Answer(ctx, viewer, entry, input, "")
	if err != nil {
		return Proposal{}, err
	}
	var row store.Proposal
	err = s.store.Write(ctx, func(tx store.Tx) error {
		id, err := propose(tx, store.Proposal{Problem: slug, Source: string(FromLearner), UserID: viewer.ID}, candidate)
		if err == nil {
			row, _, err = tx.Proposal(id)
		}
		return err
	})
	return proposalOf(row), err
}

// Gather proposes an input on which a submission failed, within the caller's
// transaction. It does nothing if there is no candidate, or if that is not wanted.
func Gather(tx store.Tx, source Source, failed store.Summary, candidate *worker.Candidate) error {
	if candidate == nil {
		return nil
	}
	_, err := propose(tx, store.Proposal{Problem: failed.Problem, Source: string(source), UserID: failed.UserID, SubmissionID: failed.ID}, *candidate)
	if refusal.Is(err, refusal.Conflict) {
		return nil
	}
	return err
}

func propose(tx store.Tx, row store.Proposal, candidate worker.Candidate) (id int64, err error) {
	if recorded, err := tx.Problem(0, row.Problem); recorded.Revision == 0 {
		return 0, cmp.Or[error](err, refusal.New(refusal.Conflict, "this problem has not been published", "本题尚未发布"))
	}
	row.State, row.Input, row.Expected = string(Open), candidate.Input, candidate.Expected
	open, err := tx.CountProposals(store.ProposalFilter{Problem: row.Problem, State: row.State, Source: row.Source, UserID: row.UserID})
	if err != nil {
		return 0, err
	}
	if open[row.Problem] >= maxOpenPerUser {
		return 0, refusal.New(refusal.Conflict, "%d of your inputs for this problem await an admin; offer more once those are decided",
			"你为本题提供的 %d 组输入正在等待管理员处理，处理后才能继续提供", maxOpenPerUser).At("input")
	}
	twin, err := catalog.TestWith(tx.Queries, row.Problem, candidate)
	if err != nil {
		return 0, err
	}
	added := false
	if twin == "" {
		id, added, err = tx.AddProposal(row)
	}
	if err == nil && !added {
		err = refusal.New(refusal.Conflict, "this input is a test already, or has been proposed before", "这组输入已经是测试，或已有人提供过").At("input")
	}
	return id, err
}
