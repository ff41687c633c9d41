package submission

import (
	"context"
	"time"

	"github.com/duipai-oj/duipai/judge/diagnose"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/queue"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/sight"
	"github.com/duipai-oj/duipai/server/internal/store"
	"github.com/duipai-oj/duipai/server/internal/throttle"
)

// inquiry asks for something that a job finds out about a judged submission, once.
type inquiry struct {
	// what names the finding in a refusal.
	what phrase.Text
	// kind chooses the job whose finding the viewer may see.
	kind     func(sight.Submission) worker.Kind
	priority store.Priority
	// applies refuses a submission of which the question cannot be asked.
	applies func(store.Queries, store.Summary) error
	// limiter, if there is one, is charged for starting the job.
	limiter *throttle.Limiter[int64]
}

// inquire returns the stored finding, and has it made if there is none. A finding that is ready may be nil.
func inquire[T any](ctx context.Context, s *Service, viewer access.Viewer, id int64, wait time.Duration, ask inquiry) (finding *T, ready bool, err error) {
	// look reports whether a job is needed that is not there. It runs again in the transaction that adds one.
	var job store.Job
	look := func(q store.Queries) (needed bool, err error) {
		row, err := s.find(q, viewer, id)
		if err != nil {
			return false, err
		}
		if err := requireCode(row.sight); err != nil || row.Pending {
			return false, err
		}
		if help := row.sight.Help; !help.IsOpen() {
			return false, &refusal.Error{Kind: refusal.NotFound, Text: help.Why(ask.what.En, ask.what.Zh)}
		}
		if err := ask.applies(q, row.Summary); err != nil {
			return false, err
		}
		job = store.Job{Subject: subjectOf(ask.kind(row.sight), row.Summary), Priority: ask.priority, UserID: viewer.ID}
		// In this order, a job that finishes between the two reads is seen in one of them.
		queued, found, err := q.Job(job.Subject)
		if err != nil {
			return false, err
		}
		finding, ready, err = store.Finding[T](q, id, job.Kind)
		return err == nil && !ready && (!found || queued.Priority > ask.priority), err
	}
	err = s.queue.Await(ctx, queue.OfSubmission(id), wait, func() (bool, error) {
		if needed, err := look(s.store.Read(ctx)); !needed {
			return ready, err
		}
		if err := s.catalog.RequireIsolation(); err != nil {
			return false, err
		}
		if err := ask.limiter.Take(viewer.ID); err != nil {
			return false, err
		}
		err := s.queue.Write(ctx, func(tx store.Tx) error {
			if needed, err := look(tx.Queries); !needed {
				return err
			}
			return tx.AddJob(job)
		})
		return ready, err
	})
	return finding, ready, err
}

// forgetFindings drops what a new judgement puts out of date. A curve does not
// depend on the tests, so it stays, unless the judge had failed to measure it.
func forgetFindings(tx store.Tx, row store.Summary) error {
	curve, stored, err := store.Finding[diagnose.Growth](tx.Queries, row.ID, worker.Growth)
	if stored && curve == nil {
		err = tx.ForgetFinding(subjectOf(worker.Growth, row))
	}
	if err != nil {
		return err
	}
	if err := tx.ForgetFinding(subjectOf(worker.GeneratedCounterexample, row)); err != nil {
		return err
	}
	return tx.ForgetFinding(subjectOf(worker.Counterexample, row))
}
