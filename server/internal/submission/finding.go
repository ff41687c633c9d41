package submission

import (
	"context"
	"time"

	"github.com/duipai-oj/duipai/judge/diagnose"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/access/sight"
	"github.com/duipai-oj/duipai/server/internal/queue"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// inquiry asks for something that a job finds out about a judged submission, once.
type inquiry struct {
	// what names the finding in a refusal.
	what phrase.Text
	gate func(sight.Submission) sight.Gate
	// kind chooses the job whose finding the viewer may see.
	kind     func(sight.Submission) worker.Kind
	priority func(store.Summary) store.Priority
	// applies refuses a submission of which the question cannot be asked.
	applies func(store.Queries, store.Summary) error
	// isEmpty, if set, tells a submission of which there is nothing to find out.
	isEmpty func(store.Summary) bool
	// before, if set, names a job that must be done first, unless it has been.
	before func(store.Queries, seen) (job store.Job, pending bool, err error)
	// limiter, if there is one, is charged for starting the job.
	limiter *access.Limiter[int64]
}

func helpGate(allowed sight.Submission) sight.Gate { return allowed.Help }

func always(priority store.Priority) func(store.Summary) store.Priority {
	return func(store.Summary) store.Priority { return priority }
}

// answer is how far an inquiry has come.
type answer[T any] struct {
	finding *T
	ready   bool
	// lacks is a job that is needed and is not queued, and charge is the limiter for starting it.
	lacks  *store.Job
	charge *access.Limiter[int64]
}

// inquire returns the stored finding, and has it made if there is none. A finding that is ready may be nil.
func inquire[T any](ctx context.Context, s *Service, viewer access.Viewer, id int64, wait time.Duration, ask inquiry,
) (finding *T, ready bool, err error) {
	var now answer[T]
	look := func(q store.Queries) error {
		row, err := s.find(q, viewer, id)
		if err != nil {
			return err
		}
		now, err = answerOf[T](q, row, ask)
		return err
	}
	// It looks again, since another request may have added the job meanwhile.
	addJob := func(tx store.Tx) error {
		if err := look(tx.Queries); err != nil || now.lacks == nil {
			return err
		}
		now.lacks.UserID = viewer.ID
		return tx.AddJob(*now.lacks)
	}
	err = s.queue.Await(ctx, queue.OfSubmission(id), wait, func() (bool, error) {
		if err := look(s.store.Read(ctx)); err != nil || now.lacks == nil {
			return now.ready, err
		}
		if err := s.catalog.RequireIsolation(); err != nil {
			return false, err
		}
		if err := now.charge.Take(viewer.ID); err != nil {
			return false, err
		}
		err := s.queue.Write(ctx, addJob)
		return now.ready, err
	})
	return now.finding, now.ready, err
}

func answerOf[T any](q store.Queries, row seen, ask inquiry) (answer[T], error) {
	if err := requireCode(row.sight); err != nil || row.Pending {
		return answer[T]{}, err
	}
	if gate := ask.gate(row.sight); !gate.IsOpen() {
		return answer[T]{}, &refusal.Error{Kind: refusal.NotFound, Text: gate.Why(ask.what.En, ask.what.Zh)}
	}
	if err := ask.applies(q, row.Summary); err != nil {
		return answer[T]{}, err
	}
	if ask.isEmpty != nil && ask.isEmpty(row.Summary) {
		return answer[T]{ready: true}, nil
	}
	if ask.before != nil {
		first, pending, err := ask.before(q, row)
		if err != nil {
			return answer[T]{}, err
		}
		if pending {
			lacks, err := unlessQueued(q, first)
			return answer[T]{lacks: lacks}, err
		}
	}
	job := store.Job{Subject: subjectOf(ask.kind(row.sight), row.Summary), Priority: ask.priority(row.Summary)}
	// In this order, a job that finishes between the two reads is seen in one of them.
	lacks, err := unlessQueued(q, job)
	if err != nil {
		return answer[T]{}, err
	}
	finding, ready, err := store.Finding[T](q, row.ID, job.Kind)
	if ready {
		return answer[T]{finding: finding, ready: true}, err
	}
	return answer[T]{lacks: lacks, charge: ask.limiter}, err
}

// unlessQueued is nil if the job is queued already, and at least as urgently.
func unlessQueued(q store.Queries, job store.Job) (*store.Job, error) {
	queued, found, err := q.Job(job.Subject)
	if found && queued.Priority <= job.Priority {
		return nil, err
	}
	return &job, err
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
	for _, kind := range []worker.Kind{
		worker.Counterexample, worker.GeneratedCounterexample, worker.Diagnose, worker.GeneratedDiagnose,
	} {
		if err := tx.ForgetFinding(subjectOf(kind, row)); err != nil {
			return err
		}
	}
	return nil
}
