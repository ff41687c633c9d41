// Package proposal makes tests grow stronger: it gathers inputs from stress,
// fresh tests and learners, and lets an admin preview and approve them.
package proposal

import (
	"context"
	"time"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/paging"
	"github.com/duipai-oj/duipai/server/internal/queue"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/site/audit"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Service applies the rules. All but Offer is for admins. Refusals are *refusal.Error.
type Service struct {
	store   *store.Store
	queue   *queue.Queue
	catalog *catalog.Service
	offers  *access.Limiter[int64]
}

// New makes the service, and gives the queue its handler.
func New(db *store.Store, jobs *queue.Queue, problems *catalog.Service, rateLimit bool) *Service {
	jobs.Handle(worker.Try, queue.Handler{Prepare: prepareTrial, Record: recordTrial})
	rate := access.Rate{Burst: 20, Every: 10 * time.Second, What: phrase.New("offered inputs", "提供输入")}
	return &Service{store: db, queue: jobs, catalog: problems, offers: access.NewLimiter[int64](rateLimit, rate)}
}

// Source says what found an input.
type Source string

// The sources.
const (
	FromStress  Source = "stress"
	FromFresh   Source = "fresh"
	FromLearner Source = "learner"
)

// State says what was decided.
type State string

// The states.
const (
	Open     State = "open"
	Approved State = "approved"
	Rejected State = "rejected"
)

// Proposal is an input that may become a test.
type Proposal struct {
	ID      int64
	Problem string
	// Input and Expected are cut to their start, and Cut is set, only in lists.
	Input, Expected string
	Cut             bool
	Source          Source
	State           State
	// User offered the input, or wrote the submission that failed on it.
	User string
	// SubmissionID is zero for an offer.
	SubmissionID int64
	CreatedAt    time.Time
}

func proposalOf(row store.Proposal) Proposal {
	return Proposal{
		ID: row.ID, Problem: row.Problem, Input: row.Input, Expected: row.Expected, Cut: row.Cut, Source: Source(row.Source),
		State: State(row.State), User: row.UserName, SubmissionID: row.SubmissionID, CreatedAt: row.CreatedAt.Time(),
	}
}

// Filter narrows a list. Empty fields match all.
type Filter struct {
	Problem string
	State   State
}

// List pages through proposals, newest first.
func (s *Service) List(ctx context.Context, viewer access.Viewer, filter Filter, request paging.Request) (paging.Page[Proposal], error) {
	err := viewer.RequireAdmin()
	if err == nil {
		err = s.checkFilter(ctx, viewer, filter)
	}
	if err != nil {
		return paging.Page[Proposal]{}, err
	}
	fetch := func(before int64, limit int) ([]store.Proposal, error) {
		return s.store.Read(ctx).Proposals(store.ProposalFilter{Problem: filter.Problem, State: string(filter.State), Before: before}, limit)
	}
	return paging.Read(request, fetch, proposalOf, func(p Proposal) int64 { return p.ID })
}

func (s *Service) checkFilter(ctx context.Context, viewer access.Viewer, filter Filter) (err error) {
	switch filter.State {
	case "", Open, Approved, Rejected:
	default:
		return refusal.New(refusal.Invalid, "state is %q, but must be open, approved or rejected", "state 为 %q，但必须是 open、approved 或 rejected",
			value.Abbreviate(string(filter.State))).At("state")
	}
	if filter.Problem != "" {
		_, err = s.catalog.Problem(ctx, viewer, filter.Problem)
	}
	return err
}

// OpenCounts maps each slug that has open proposals to their number.
func (s *Service) OpenCounts(ctx context.Context, viewer access.Viewer) (map[string]int64, error) {
	if err := viewer.RequireAdmin(); err != nil {
		return nil, err
	}
	return s.store.Read(ctx).CountProposals(store.ProposalFilter{State: string(Open)})
}

// Get returns a proposal whole.
func (s *Service) Get(ctx context.Context, viewer access.Viewer, id int64) (Proposal, error) {
	row, err := find(s.store.Read(ctx), viewer, id)
	return proposalOf(row), err
}

// Approve adds the test, and rejudges the problem's submissions, whose number it returns.
func (s *Service) Approve(ctx context.Context, viewer access.Viewer, id int64) (test catalog.AddedTest, rejudged int64, err error) {
	entry, candidate, err := s.answerAgain(ctx, viewer, id)
	if err != nil {
		return catalog.AddedTest{}, 0, err
	}
	err = s.decide(ctx, viewer, id, Approved, func(tx store.Tx, row store.Proposal) (err error) {
		if err := catalog.RequireSameDefinition(tx.Queries, entry); err != nil {
			return err
		}
		test, err = catalog.Adopt(tx, viewer, row.Problem, candidate)
		if err != nil {
			return err
		}
		rejudged, err = tx.AddRejudges(row.Problem, 0)
		return err
	})
	return test, rejudged, err
}

// answerAgain checks an open proposal by the newest revision. One that was found while a new
// reference was being published has the old one's answer.
func (s *Service) answerAgain(
	ctx context.Context, viewer access.Viewer, id int64,
) (catalog.Entry, worker.Candidate, error) {
	row, err := findOpen(s.store.Read(ctx), viewer, id)
	if err != nil {
		return catalog.Entry{}, worker.Candidate{}, err
	}
	entry, err := s.catalog.FindManaged(ctx, viewer, row.Problem)
	if err != nil {
		return entry, worker.Candidate{}, err
	}
	expected := ""
	if entry.NoReference {
		expected = row.Expected
	}
	candidate, err := s.catalog.Answer(ctx, viewer, entry, row.Input, expected)
	return entry, worker.Candidate{Input: candidate.Input, Expected: candidate.Expected}, err
}

// Reject closes a proposal. Its input is not proposed again.
func (s *Service) Reject(ctx context.Context, viewer access.Viewer, id int64) error {
	return s.decide(ctx, viewer, id, Rejected, func(store.Tx, store.Proposal) error { return nil })
}

func (s *Service) decide(ctx context.Context, viewer access.Viewer, id int64, state State, apply func(store.Tx, store.Proposal) error) error {
	if err := viewer.RequireAdmin(); err != nil {
		return err
	}
	defer s.queue.Announce(queue.OfProposal(id))
	return s.queue.Write(ctx, func(tx store.Tx) error {
		row, err := findOpen(tx.Queries, viewer, id)
		if err != nil {
			return err
		}
		if err := tx.CloseProposal(id, string(state)); err != nil {
			return err
		}
		detail := phrase.New("rejected proposal %d", "拒绝了候选用例 %d", id)
		if state == Approved {
			detail = phrase.New("approved proposal %d", "批准了候选用例 %d", id)
		}
		if err := audit.Record(tx, viewer, audit.Proposal, row.Problem, detail); err != nil {
			return err
		}
		return apply(tx, row)
	})
}

func find(q store.Queries, viewer access.Viewer, id int64) (store.Proposal, error) {
	if err := viewer.RequireAdmin(); err != nil {
		return store.Proposal{}, err
	}
	row, found, err := q.Proposal(id)
	if err == nil && !found {
		err = refusal.New(refusal.NotFound, "there is no proposal %d", "没有编号为 %d 的候选用例", id)
	}
	return row, err
}

func findOpen(q store.Queries, viewer access.Viewer, id int64) (store.Proposal, error) {
	row, err := find(q, viewer, id)
	if err == nil && State(row.State) != Open {
		err = refusal.New(refusal.Conflict, "proposal %d has been decided already", "候选用例 %d 已经处理过了", id)
	}
	return row, err
}
