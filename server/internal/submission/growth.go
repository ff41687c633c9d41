package submission

import (
	"context"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/diagnose"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/access/sight"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Growth returns the curve of an AC or TLE. The first call has it measured; ready is false while that goes on beyond wait.
// For other verdicts, and for a problem with no growth generator, the refusal is NotFound and says why.
func (s *Service) Growth(ctx context.Context, viewer access.Viewer, id int64, wait time.Duration) (growth diagnose.Growth, ready bool, err error) {
	finding, ready, err := inquire[diagnose.Growth](ctx, s, viewer, id, wait, inquiry{
		what: phrase.New("its growth curve", "增长曲线"), kind: func(sight.Submission) worker.Kind { return worker.Growth },
		priority: always(store.PriorityGrowth), applies: s.requireCurve, limiter: s.curves, gate: helpGate,
	})
	if err != nil || !ready {
		return diagnose.Growth{}, false, err
	}
	if finding == nil {
		return diagnose.Growth{}, false, refusal.New(refusal.Unavailable, "the judge failed to measure this curve; admins can see why among the judge's faults",
			"评测系统未能测出这条曲线；管理员可在评测故障中查看原因")
	}
	return *finding, true, nil
}

// HasGrowth reports whether Growth has been asked for before, so that a page can show it without starting a measurement.
func (s *Service) HasGrowth(ctx context.Context, viewer access.Viewer, id int64) (bool, error) {
	q := s.store.Read(ctx)
	row, err := s.find(q, viewer, id)
	if err != nil {
		return false, err
	}
	if !row.sight.Help.IsOpen() {
		return false, requireCode(row.sight)
	}
	if _, queued, err := q.Job(subjectOf(worker.Growth, row.Summary)); queued || err != nil {
		return queued, err
	}
	_, stored, err := store.Finding[diagnose.Growth](q, id, worker.Growth)
	return stored, err
}

func (s *Service) requireCurve(q store.Queries, row store.Summary) error {
	p, err := s.catalog.FindIn(q, access.Operator(), row.Problem)
	switch {
	case err != nil:
		return err
	case len(p.Growth) == 0:
		return &refusal.Error{Kind: refusal.NotFound, Text: diagnose.WhyNoCurve(p.Problem)}
	case row.Verdict != judge.Accepted && row.Verdict != judge.TimeLimitExceeded:
		return refusal.New(refusal.NotFound, "there is no curve: one is measured after AC or TLE, and the verdict is %s",
			"没有增长曲线：只有 AC 和 TLE 才能测量，而本次结果是 %s", row.Verdict)
	}
	return nil
}

func prepareGrowth(q store.Queries, job store.Job) (worker.Task, error) {
	sent, err := q.Submission(job.SubmissionID)
	return worker.Task{Solution: sent.Solution()}, err
}

func recordGrowth(tx store.Tx, job store.Job, _ worker.Task, outcome worker.Outcome) error {
	if outcome.Failure != "" {
		return tx.SetFinding(job.SubmissionID, job.Kind, nil)
	}
	return tx.SetFinding(job.SubmissionID, job.Kind, outcome.Growth)
}
