package submission

import (
	"context"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/access/sight"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/catalog/proposal"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Counterexample returns a small failing input for a failure, waiting up to wait for the search.
// ready is false while that goes on. When there is none, the refusal is NotFound and says why.
func (s *Service) Counterexample(ctx context.Context, viewer access.Viewer, id int64, wait time.Duration) (found judge.Case, ready bool, err error) {
	var allowed sight.Submission
	finding, ready, err := inquire[judge.Case](ctx, s, viewer, id, wait, inquiry{
		what: phrase.New("a counterexample", "反例"), priority: always(store.PriorityCounterexample), gate: helpGate,
		kind: func(now sight.Submission) worker.Kind {
			allowed = now
			return searchFor(now.Tests)
		},
		applies: func(_ store.Queries, row store.Summary) error {
			if HasCounterexample(row.Verdict) {
				return nil
			}
			return refusal.New(refusal.NotFound,
				"there is no counterexample: one is sought after WA, RE, TLE, MLE or OLE, and the verdict is %s",
				"没有反例：只有 WA、RE、TLE、MLE 和 OLE 才会寻找反例，而本次结果是 %s", row.Verdict)
		},
	})
	if err != nil || !ready {
		return judge.Case{}, false, err
	}
	if finding == nil && !allowed.Tests.IsOpen() {
		return judge.Case{}, false, refusal.New(refusal.NotFound, "no counterexample was found among generated inputs",
			"没有在生成的输入中找到反例")
	}
	if finding == nil {
		return judge.Case{}, false, refusal.New(refusal.NotFound, "no small counterexample was found; see the failing test instead",
			"没有找到较小的反例；请查看未通过的测试")
	}
	found = withoutFindings(*finding, allowed.Diagnosis)
	if allowed.JuryNotes.IsOpen() {
		return found, true, nil
	}
	entry, err := s.problemOf(ctx, viewer, id)
	if err != nil {
		return judge.Case{}, false, err
	}
	return withoutJuryNotes(found, entry), true, nil
}

// searchFor chooses the search. The usual one shrinks the failing test, so what it finds is a part of that test.
func searchFor(tests sight.Gate) worker.Kind {
	if tests.IsOpen() {
		return worker.Counterexample
	}
	return worker.GeneratedCounterexample
}

func (s *Service) problemOf(ctx context.Context, viewer access.Viewer, id int64) (catalog.Entry, error) {
	q := s.store.Read(ctx)
	row, _, err := q.Summary(id)
	if err != nil {
		return catalog.Entry{}, err
	}
	return s.catalog.FindIn(q, viewer, row.Problem)
}

// HasCounterexample reports whether one is sought after a verdict.
func HasCounterexample(verdict judge.Verdict) bool {
	return verdict != judge.Accepted && verdict != judge.CompileError && verdict != judge.JudgeError
}

// isWrong tells the failures that an input alone brings about, whatever the limits.
func isWrong(verdict judge.Verdict) bool {
	return verdict == judge.WrongAnswer || verdict == judge.RuntimeError
}

func prepareCounterexample(q store.Queries, job store.Job) (worker.Task, error) {
	task, err := prepareJudgement(q, job)
	if err != nil {
		return worker.Task{}, err
	}
	row, _, err := q.Summary(job.SubmissionID)
	if err != nil {
		return worker.Task{}, err
	}
	task.Report, err = q.Report(row.JudgementID)
	return task, err
}

func recordCounterexample(tx store.Tx, job store.Job, _ worker.Task, outcome worker.Outcome) error {
	if err := tx.SetFinding(job.SubmissionID, job.Kind, outcome.Found); err != nil {
		return err
	}
	row, _, err := tx.Summary(job.SubmissionID)
	if err != nil || !isWrong(row.Verdict) {
		return err
	}
	return proposal.Gather(tx, proposal.FromFresh, row, outcome.Candidate)
}
