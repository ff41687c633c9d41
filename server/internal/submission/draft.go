package submission

import (
	"context"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

// RunDraft is Run on a problem's draft, for an admin. Until a problem is published, Run and Submit use its draft too.
func (s *Service) RunDraft(ctx context.Context, viewer access.Viewer, slug string, solution judge.Solution, inputs []string) (judge.RunReport, error) {
	entry, err := s.admit(ctx, viewer, slug, solution, s.catalog.FindDraft)
	if err != nil {
		return judge.RunReport{}, err
	}
	return s.run(ctx, viewer, entry, judge.Submission{Solution: solution, Checked: true}, inputs)
}

// TryDraft judges a solution on all the tests of a problem's draft, for an admin, and keeps nothing. It returns when that is done.
func (s *Service) TryDraft(ctx context.Context, viewer access.Viewer, slug string, solution judge.Solution) (judge.Report, error) {
	entry, err := s.admit(ctx, viewer, slug, solution, s.catalog.FindDraft)
	if err != nil {
		return judge.Report{}, err
	}
	outcome, err := s.queue.Do(ctx, viewer.ID, entry.Task(worker.Task{Kind: worker.Rehearse, Solution: solution, Checked: true}))
	switch {
	case err != nil:
		return judge.Report{}, err
	case outcome.Refusal != nil:
		return judge.Report{}, &refusal.Error{Kind: refusal.Invalid, Text: outcome.Refusal.Reason}
	case outcome.Failure != "":
		return judge.Report{}, refusal.New(refusal.Unavailable, "the judge failed: %s", "评测系统出错：%s",
			outcome.FailureText())
	}
	return outcome.Report, nil
}
