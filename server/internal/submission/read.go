package submission

import (
	"context"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/access/sight"
	"github.com/duipai-oj/duipai/server/internal/paging"
	"github.com/duipai-oj/duipai/server/internal/queue"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// progressInterval keeps watchers from taking the processor that the cases need. A verdict never waits for it.
const progressInterval = 50 * time.Millisecond

// Status says where a submission is.
type Status string

// The statuses. A rejudge makes a submission Queued again.
const (
	Queued  Status = "queued"
	Judging Status = "judging"
	Done    Status = "done"
)

// Summary is what all may see of a submission who may know of it.
type Summary struct {
	ID        int64
	UserID    int64
	User      string
	Problem   string
	Language  string
	CreatedAt time.Time
	// ContestID is zero in practice.
	ContestID int64
	Status    Status
	// Progress is live while Status is Judging, and final when it is Done.
	judge.Progress
	// Verdict and the fields below are zero until Status is Done.
	Verdict  judge.Verdict
	Time     time.Duration
	MemoryKB int64
	Revision int64
	// Score is what it earned of MaxScore, which is zero on a problem with no subtasks or no maximum.
	Score, MaxScore float64
}

// Solves reports whether it solves its problem.
func (s Summary) Solves() bool {
	return judge.Result{Verdict: s.Verdict, Points: s.Score, MaxPoints: s.MaxScore}.Solved()
}

// Submission is a submission as one viewer sees it.
type Submission struct {
	Summary
	// Sight says what the viewer may see, and why not. The fields below are zero where it closes them.
	Sight      sight.Submission
	Source     string
	CompileLog phrase.Text
	// Failure is nil if no test failed, or if FailureHidden says why the viewer may not see it.
	Failure       *judge.Case
	FailureHidden phrase.Text
	// Findings are the notes that belong to no one test.
	Findings []finding.Finding
	// Groups are the outcomes of the subtasks.
	Groups []judge.GroupScore
}

// Readable reports whether the viewer may read the code.
func (s Submission) Readable() bool { return s.Sight.Code.IsOpen() }

// Filter narrows a list.
type Filter struct {
	// Problem is a slug; empty means all.
	Problem string
	// Everyone lists all users' submissions, for an admin. Otherwise the list is the viewer's own.
	Everyone bool
}

// Get returns a submission as soon as it is Done, or as it stands after wait, which may be zero.
func (s *Service) Get(ctx context.Context, viewer access.Viewer, id int64, wait time.Duration) (Submission, error) {
	var row seen
	err := s.queue.Await(ctx, queue.OfSubmission(id), wait, func() (done bool, err error) {
		row, err = s.find(s.store.Read(ctx), viewer, id)
		return !row.Pending, err
	})
	if err != nil {
		return Submission{}, err
	}
	return s.detail(s.store.Read(ctx), viewer, row)
}

// Watch calls send with the submission as it stands, and again whenever its status or progress changes; a slow
// send skips states. It returns nil after sending it Done, and otherwise a refusal, or the error of send or ctx.
func (s *Service) Watch(ctx context.Context, viewer access.Viewer, id int64, send func(Submission) error) error {
	settled, unsubscribe := s.queue.Subscribe(queue.OfSubmission(id))
	defer unsubscribe()
	progressed, unsubscribe := s.queue.Subscribe(queue.ProgressOfSubmission(id))
	defer unsubscribe()
	var sent Summary
	for {
		now, err := s.Get(ctx, viewer, id, 0)
		if err != nil {
			return err
		}
		// Between a claim's end and its record, progress reads as none.
		wentBack := now.Status == Judging && sent.Status == Judging && now.TestsTotal < sent.TestsTotal
		if now.Summary != sent && !wentBack {
			if err := send(now); err != nil || now.Status == Done {
				return err
			}
			sent = now.Summary
		}
		if err := s.awaitChange(ctx, settled, progressed); err != nil {
			return err
		}
	}
}

func (s *Service) awaitChange(ctx context.Context, settled, progressed <-chan struct{}) error {
	pause := time.After(progressInterval)
	var afterPause <-chan struct{}
	for {
		select {
		case <-pause:
			afterPause = progressed
		case <-afterPause:
			return nil
		case <-settled:
			return nil
		case <-s.queue.Closed():
			return queue.ShuttingDown()
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// List pages through submissions, newest first. The viewer's own include those to problems that they no longer see.
func (s *Service) List(ctx context.Context, viewer access.Viewer, filter Filter, request paging.Request) (paging.Page[Summary], error) {
	narrowed, err := store.SummaryFilter{UserID: viewer.ID, Problem: filter.Problem}, viewer.RequireUser()
	if filter.Everyone {
		narrowed.UserID, err = 0, viewer.RequireAdmin()
	}
	if err != nil {
		return paging.Page[Summary]{}, err
	}
	page, err := s.page(request, func(before int64, limit int) ([]store.Summary, error) {
		return s.store.Read(ctx).Summaries(narrowed, before, limit)
	})
	if err != nil || len(page.Items) > 0 || filter.Problem == "" {
		return page, err
	}
	_, err = s.catalog.Problem(ctx, viewer, filter.Problem)
	return page, err
}

func (s *Service) page(request paging.Request, fetch func(before int64, limit int) ([]store.Summary, error)) (paging.Page[Summary], error) {
	return paging.Read(request, fetch, s.summarise, func(summary Summary) int64 { return summary.ID })
}

func (s *Service) summarise(row store.Summary) Summary {
	summary := Summary{
		ID: row.ID, UserID: row.UserID, User: row.UserName, Problem: row.Problem, Language: row.Language, CreatedAt: row.CreatedAt.Time(),
		ContestID: row.ContestID,
	}
	switch {
	case !row.Pending:
		summary.Status, summary.Progress = Done, judge.Progress{TestsPassed: row.TestsPassed, TestsTotal: row.TestsTotal}
		summary.Verdict, summary.Time, summary.MemoryKB, summary.Revision = row.Verdict, row.Time, row.MemoryKB, row.Revision
		summary.Score, summary.MaxScore = row.Score, row.MaxScore
	case row.ClaimToken != "":
		summary.Status, summary.Progress = Judging, s.queue.ProgressOf(row.ClaimToken)
	default:
		summary.Status = Queued
	}
	return summary
}

func (s *Service) detail(q store.Queries, viewer access.Viewer, row seen) (Submission, error) {
	submission := Submission{Summary: s.summarise(row.Summary), Sight: row.sight}
	if !submission.Readable() {
		return submission, nil
	}
	sent, err := q.Submission(row.ID)
	submission.Source = sent.Source
	if err != nil || row.Pending {
		return submission, err
	}
	report, err := q.Report(row.JudgementID)
	if err != nil {
		return Submission{}, err
	}
	submission.CompileLog = report.CompileLog()
	submission.Findings = shownNotes(report.Findings, row.sight)
	if report.Score != nil {
		submission.Groups = report.Score.Groups
	}
	if report.Failure != nil {
		submission.Failure, submission.FailureHidden, err = s.shownFailure(q, viewer, row, *report.Failure)
	}
	return submission, err
}
