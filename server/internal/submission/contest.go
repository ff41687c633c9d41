package submission

import (
	"context"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/paging"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// SubmitInContest is Submit with no fresh tests, for a viewer to whom a contest has given the entry.
// enter records it in the contest within the same transaction, or refuses it.
func (s *Service) SubmitInContest(ctx context.Context, viewer access.Viewer, entry catalog.Entry, solution judge.Solution,
	enter func(store.Tx, store.Submission) error,
) (Summary, error) {
	if err := s.check(ctx, entry, solution); err != nil {
		return Summary{}, err
	}
	return s.submit(ctx, viewer, entry.Slug, solution, 0, enter)
}

// RunInContest is Run for a viewer to whom a contest has given the entry.
func (s *Service) RunInContest(ctx context.Context, viewer access.Viewer, entry catalog.Entry, solution judge.Solution, inputs []string) (judge.RunReport, error) {
	if err := s.check(ctx, entry, solution); err != nil {
		return judge.RunReport{}, err
	}
	return s.run(ctx, viewer, entry, judge.Submission{Solution: solution}, inputs)
}

// ListInContest pages through what the contest has decided to show: one user's submissions or, given 0, all. slug may be empty.
func (s *Service) ListInContest(ctx context.Context, contestID, userID int64, slug string, request paging.Request) (paging.Page[Summary], error) {
	return s.page(request, func(before int64, limit int) ([]store.Summary, error) {
		return s.store.Read(ctx).ContestSummaries(contestID, userID, slug, before, limit)
	})
}

// RequireNotCompeting keeps practice from giving a contestant verdicts that cost no penalty.
func RequireNotCompeting(q store.Queries, userID int64, slug string) error {
	id, competing, err := q.ContestAtStake(userID, slug)
	if !competing {
		return err
	}
	return refusal.New(refusal.Conflict, "you are competing on this problem in contest %d, so until that ends submit it there",
		"你正在比赛 %d 中作答本题，比赛结束前请在比赛中提交", id).At("contest")
}

func pinnedTask(q store.Queries, sent store.Submission, revision int64) (worker.Task, error) {
	tests, err := catalog.AddedTestsAt(q, sent.Problem, revision)
	return taskOf(sent, revision, tests), err
}
