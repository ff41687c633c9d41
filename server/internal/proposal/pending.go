// Package proposal makes tests grow stronger: it gathers inputs from stress,
// fresh tests and learners, and lets an admin preview and approve them.
// THIS FILE IS TEMPORARY: it fixes the API while the bodies are written.
package proposal

import (
	"context"
	"errors"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/paging"
)

var errPending = errors.New("not written yet")

// Service applies the rules. All but Offer is for admins. Refusals are *refusal.Error.
type Service struct{}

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

// Filter narrows a list. Empty fields match all.
type Filter struct {
	Problem string
	State   State
}

// Change is an accepted submission that would fail.
type Change struct {
	SubmissionID int64
	User         string
	Language     string
	Verdict      judge.Verdict
	// LosesSolve says that none of the user's accepted submissions would remain.
	LosesSolve bool
}

// Preview tells whose verdicts a proposal would change.
type Preview struct {
	// Tried of the Total accepted submissions have met the input so far.
	Tried, Total int64
	Done         bool
	// Changed counts the changes; Changes lists the first 200 of them.
	Changed int64
	Changes []Change
}

// Offer takes an input from a learner who has solved the problem. Refusals have Field "input"; a duplicate is a Conflict.
func (s *Service) Offer(ctx context.Context, viewer access.Viewer, slug, input string) (Proposal, error) {
	return Proposal{}, errPending
}

// List pages through proposals, newest first.
func (s *Service) List(ctx context.Context, viewer access.Viewer, filter Filter, request paging.Request) (paging.Page[Proposal], error) {
	return paging.Page[Proposal]{}, errPending
}

// OpenCounts maps each slug that has open proposals to their number.
func (s *Service) OpenCounts(ctx context.Context, viewer access.Viewer) (map[string]int64, error) {
	return nil, errPending
}

// Get returns a proposal whole.
func (s *Service) Get(ctx context.Context, viewer access.Viewer, id int64) (Proposal, error) {
	return Proposal{}, errPending
}

// Preview tries an open proposal on the accepted submissions that have not met it, and changes no verdict.
// It returns when that is Done, or with what is known after wait. Ask again for more.
func (s *Service) Preview(ctx context.Context, viewer access.Viewer, id int64, wait time.Duration) (Preview, error) {
	return Preview{}, errPending
}

// Approve adds the test, and rejudges the problem's submissions, whose number it returns.
func (s *Service) Approve(ctx context.Context, viewer access.Viewer, id int64) (test catalog.AddedTest, rejudged int64, err error) {
	return catalog.AddedTest{}, 0, errPending
}

// Reject closes a proposal. Its input is not proposed again.
func (s *Service) Reject(ctx context.Context, viewer access.Viewer, id int64) error {
	return errPending
}

// The time in each hour that one idle worker may spend on stress.
const (
	DefaultStressBudget = time.Minute
	MaxStressBudget     = time.Hour
)

// StressBudget returns the time in each hour that goes to stress; zero means that it is off.
func (s *Service) StressBudget(ctx context.Context, viewer access.Viewer) (time.Duration, error) {
	return 0, errPending
}

// SetStressBudget stores a budget, in whole seconds from zero to MaxStressBudget.
func (s *Service) SetStressBudget(ctx context.Context, viewer access.Viewer, budget time.Duration) error {
	return errPending
}
