package submission

import (
	"context"
	"time"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/queue"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/site/audit"
	"github.com/duipai-oj/duipai/server/internal/store"
)

const maxListedChanges = 200

// RejudgePreview is a rejudge whose verdicts are kept aside until they are applied. A problem has at most one.
type RejudgePreview struct {
	Problem string `json:"-"`
	// SubmissionID is zero when it is of all the problem's submissions.
	SubmissionID int64     `json:"-"`
	Author       string    `json:"-"`
	CreatedAt    time.Time `json:"-"`

	Done     bool            `json:"done" doc:"Until it is, ask again."`
	Outdated bool            `json:"outdated" doc:"The problem has changed since, so this cannot be applied."`
	Total    int64           `json:"total"`
	Judged   int64           `json:"judged"`
	Unjudged int64           `json:"unjudged" doc:"Those on which the judge failed. They keep their verdicts."`
	Changed  int64           `json:"changed"`
	Changes  []VerdictChange `json:"changes" doc:"The first 200."`
}

// VerdictChange is a submission whose verdict or score would change.
type VerdictChange = store.RejudgeChange

// StartRejudgePreview judges a problem's submissions again, or only the one asked for, and changes no verdict.
// It takes the place of the problem's earlier preview. All of these calls are for whoever manages the problem.
func (s *Service) StartRejudgePreview(
	ctx context.Context, viewer access.Viewer, slug string, asked RejudgeRequest,
) error {
	if _, err := s.catalog.FindManaged(ctx, viewer, slug); err != nil {
		return err
	}
	if err := s.catalog.RequireIsolation(); err != nil {
		return err
	}
	defer s.queue.Announce(queue.OfProblem(slug))
	return s.queue.Write(ctx, func(tx store.Tx) error {
		onlyID := asked.Submission
		if onlyID != 0 {
			row, err := s.find(tx.Queries, viewer, onlyID)
			if err != nil {
				return err
			}
			if row.Problem != slug || row.JudgementID == 0 {
				return refusal.New(refusal.Conflict, "submission %d has no verdict on this problem", "提交 %d 在本题上还没有评测结果", onlyID).At("submission")
			}
			if row.Withheld {
				return refusal.New(refusal.Conflict, "submission %d belongs to a contest that is not over; rejudge it from the contest's page",
					"提交 %d 属于一场尚未结束的比赛；请在比赛页面重测", onlyID).At("submission")
			}
		}
		return tx.StartRejudge(slug, onlyID, viewer.Name)
	})
}

// RejudgePreview returns a problem's preview as soon as it is Done, or as it stands after wait. If there is none, that is NotFound.
func (s *Service) RejudgePreview(ctx context.Context, viewer access.Viewer, slug string, wait time.Duration) (RejudgePreview, error) {
	q := s.store.Read(ctx)
	var row store.Rejudge
	err := s.queue.Await(ctx, queue.OfProblem(slug), wait, func() (done bool, err error) {
		row, err = findRejudge(q, viewer, slug)
		return row.Judged == row.Total, err
	})
	if err != nil {
		return RejudgePreview{}, err
	}
	preview := RejudgePreview{
		Problem: slug, SubmissionID: row.SubmissionID, Author: row.Author, CreatedAt: row.CreatedAt.Time(),
		Judged: row.Judged, Total: row.Total, Unjudged: row.Unjudged, Done: row.Judged == row.Total, Outdated: row.Outdated, Changed: row.Changed,
	}
	changes, err := q.RejudgeChanges(slug, maxListedChanges)
	preview.Changes = append([]VerdictChange{}, changes...) // JSON would write nil as null.
	return preview, err
}

// ApplyRejudge makes a preview's verdicts the current ones, and says how many changed. One that is not Done, or is Outdated, is a Conflict.
func (s *Service) ApplyRejudge(ctx context.Context, viewer access.Viewer, slug string) (changed int64, err error) {
	err = s.endRejudge(ctx, viewer, slug, func(tx store.Tx, row store.Rejudge) error {
		if row.Outdated {
			return refusal.New(refusal.Conflict, "the problem has changed since this preview; start it again", "生成此预览之后题目已被修改，请重新预览")
		}
		if row.Judged < row.Total {
			return refusal.New(refusal.Conflict, "only %d of the %d submissions have been judged; wait for the rest", "目前只评测了 %d 个提交（共 %d 个），请等待完成", row.Judged, row.Total)
		}
		ids, err := tx.RejudgedSubmissions(slug)
		for i := 0; err == nil && i < len(ids); i++ {
			var outcome worker.Outcome
			if outcome, err = tx.RejudgeResult(slug, ids[i]); err == nil {
				err = recordJudgement(tx, store.Job{Subject: store.Subject{SubmissionID: ids[i]}}, worker.Task{Revision: row.Revision}, outcome)
			}
		}
		if err != nil {
			return err
		}
		changed = row.Changed
		return audit.Record(tx, viewer, audit.Rejudge, slug,
			phrase.New("applied a rejudge (submissions: %d, changed: %d)", "应用了重测结果（提交 %d 个，改变 %d 个）", row.Total, changed))
	})
	return changed, err
}

// DiscardRejudge forgets a preview, and stops its work.
func (s *Service) DiscardRejudge(ctx context.Context, viewer access.Viewer, slug string) error {
	return s.endRejudge(ctx, viewer, slug, func(tx store.Tx, row store.Rejudge) error {
		return audit.Record(tx, viewer, audit.Rejudge, slug,
			phrase.New("discarded a rejudge (would have changed: %d)", "丢弃了重测结果（原本会改变 %d 个）", row.Changed))
	})
}

func (s *Service) endRejudge(ctx context.Context, viewer access.Viewer, slug string, end func(store.Tx, store.Rejudge) error) error {
	defer s.queue.Announce(queue.OfProblem(slug))
	return s.queue.Write(ctx, func(tx store.Tx) error {
		row, err := findRejudge(tx.Queries, viewer, slug)
		if err == nil {
			err = end(tx, row)
		}
		if err != nil {
			return err
		}
		return tx.RemoveRejudge(slug)
	})
}

func findRejudge(q store.Queries, viewer access.Viewer, slug string) (store.Rejudge, error) {
	if err := catalog.RequireManager(q, viewer, slug); err != nil {
		return store.Rejudge{}, err
	}
	row, found, err := q.Rejudge(slug)
	if err == nil && !found {
		err = refusal.New(refusal.NotFound, "no rejudge of this problem waits to be applied", "本题没有等待应用的重测")
	}
	return row, err
}

func recordRejudge(tx store.Tx, job store.Job, _ worker.Task, outcome worker.Outcome) error {
	return tx.AddRejudgeResult(job.Subject, outcome)
}
