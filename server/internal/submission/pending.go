// Package submission holds the rules for running, submitting and rejudging
// code, and for what explains a verdict: counterexamples and growth curves.
// THIS FILE IS TEMPORARY: it fixes the API while the bodies are written.
package submission

import (
	"context"
	"errors"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/paging"
)

var errPending = errors.New("not written yet")

// Service applies the rules. Refusals are *refusal.Error.
type Service struct{}

// Status says where a submission is.
type Status string

// The statuses. A rejudge makes a submission Queued again.
const (
	Queued  Status = "queued"
	Judging Status = "judging"
	Done    Status = "done"
)

// Summary is what any signed-in user may know of a submission.
type Summary struct {
	ID        int64
	UserID    int64
	User      string
	Problem   string
	Language  string
	CreatedAt time.Time
	Status    Status
	// Progress is live while Status is Judging, and final when it is Done.
	judge.Progress
	// Verdict and the fields below are zero until Status is Done.
	Verdict  judge.Verdict
	Time     time.Duration
	MemoryKB int64
	Revision int64
}

// Submission is a Summary with the parts that only its author and admins may read.
type Submission struct {
	Summary
	// Readable is false, and the fields below are zero, for anyone else.
	Readable      bool
	Source        string
	CompileOutput string
	Failure       *judge.Case
}

// Filter narrows a list.
type Filter struct {
	// Problem is a slug; empty means all.
	Problem string
	// Everyone lists all users' submissions, for an admin. Otherwise the list is the viewer's own.
	Everyone bool
}

// Fault is a job that the judge gave up on. For a submission that means JE.
type Fault struct {
	ID int64
	// Kind is the kind of job, such as "judge", "run" or "health".
	Kind    string
	Problem string
	// SubmissionID is zero when the job concerned none.
	SubmissionID int64
	Message      string
	At           time.Time
}

// Run tries typed inputs, or the examples when there are none, and returns when it has finished.
// Refusals have Field "language", "source", or "inputs" with Index.
func (s *Service) Run(ctx context.Context, viewer access.Viewer, slug string, solution judge.Solution, inputs []string) (judge.RunReport, error) {
	return judge.RunReport{}, errPending
}

// Submit returns once the submission and its job are durable.
func (s *Service) Submit(ctx context.Context, viewer access.Viewer, slug string, solution judge.Solution) (Summary, error) {
	return Summary{}, errPending
}

// Get returns a submission as soon as it is Done, or as it stands after wait, which may be zero.
func (s *Service) Get(ctx context.Context, viewer access.Viewer, id int64, wait time.Duration) (Submission, error) {
	return Submission{}, errPending
}

// Watch calls send with the submission as it stands, and again whenever its status or progress changes; a slow
// send skips states. It returns nil after sending it Done, and otherwise a refusal, or the error of send or ctx.
func (s *Service) Watch(ctx context.Context, viewer access.Viewer, id int64, send func(Submission) error) error {
	return errPending
}

// List pages through submissions, newest first.
func (s *Service) List(ctx context.Context, viewer access.Viewer, filter Filter, request paging.Request) (paging.Page[Summary], error) {
	return paging.Page[Summary]{}, errPending
}

// Rejudge queues all of a problem's submissions again, for an admin, and says how many there are.
func (s *Service) Rejudge(ctx context.Context, viewer access.Viewer, slug string) (int64, error) {
	return 0, errPending
}

// RejudgeOne queues one submission again, for an admin.
func (s *Service) RejudgeOne(ctx context.Context, viewer access.Viewer, id int64) error {
	return errPending
}

// Faults pages through the judge's own failures, newest first, for an admin.
func (s *Service) Faults(ctx context.Context, viewer access.Viewer, request paging.Request) (paging.Page[Fault], error) {
	return paging.Page[Fault]{}, errPending
}

// Counterexample returns a small failing input for a WA or RE, waiting up to wait for the search.
// ready is false while that goes on. When there is none, the refusal is NotFound and says why.
func (s *Service) Counterexample(ctx context.Context, viewer access.Viewer, id int64, wait time.Duration) (found judge.Case, ready bool, err error) {
	return judge.Case{}, false, errPending
}

// Growth returns the curve of an AC or TLE. The first call has it measured; ready is false while that goes on beyond wait.
// For other verdicts, and for a problem of fixed size (len(p.Growth) == 0), the refusal is NotFound and says why.
func (s *Service) Growth(ctx context.Context, viewer access.Viewer, id int64, wait time.Duration) (growth judge.Growth, ready bool, err error) {
	return judge.Growth{}, false, errPending
}

// HasGrowth reports whether Growth has been asked for before, so that a page can show it without starting a measurement.
func (s *Service) HasGrowth(ctx context.Context, viewer access.Viewer, id int64) (bool, error) {
	return false, errPending
}
