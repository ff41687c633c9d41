package queue

import (
	"context"
	"errors"
	"fmt"
	"syscall"
	"time"

	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Finish records an outcome, or puts the job back if the judge failed or was interrupted.
func (q *Queue) Finish(ctx context.Context, token string, outcome worker.Outcome) error {
	return q.finish(ctx, token, outcome, false)
}

func (q *Queue) expire(token string) {
	q.fail(token, fmt.Sprintf("the worker gave no outcome within %v", q.lease))
}

// fail counts an attempt against a claim on the queue's own account.
func (q *Queue) fail(token, failure string) {
	if err := q.finish(context.Background(), token, worker.Outcome{Failure: failure}, true); err != nil {
		q.logger.Error("ending a claim", "error", err)
	}
}

func (q *Queue) finish(ctx context.Context, token string, outcome worker.Outcome, counts bool) error {
	q.mu.Lock()
	c, held := q.claims[token]
	if !held || c.finishing {
		q.mu.Unlock()
		return nil
	}
	c.finishing = true
	interrupted := isClosed(c.revoked) && outcome.Failure != "" && !counts
	c.revoke()
	task := c.task
	q.mu.Unlock()
	c.expiry.Stop()

	if c.errand != nil {
		q.release(c)
		return q.settleErrand(ctx, c.errand, outcome, interrupted)
	}
	defer q.release(c)
	for {
		err := q.settleJob(ctx, c.job, task, outcome, interrupted)
		if err == nil {
			return nil
		}
		// The job stays claimed until the store takes a write, so this must go on trying.
		q.logger.Error("recording an outcome", "kind", c.job.Kind, "submission", c.job.SubmissionID, "error", err)
		// A full disk is no fault of the outcome, which is kept until there is room.
		if outcome.Failure == "" && !errors.Is(err, syscall.ENOSPC) {
			outcome = worker.Outcome{Failure: "recording the outcome: " + err.Error()}
			continue
		}
		select {
		case <-time.After(storeRetryDelay):
		case <-q.closed:
			return err
		}
	}
}

// release frees a claim's slot, and only then tells those who wait: they may want it.
func (q *Queue) release(c *claim) {
	q.mu.Lock()
	delete(q.claims, c.job.ClaimToken)
	if c.job.Kind != worker.Stress {
		q.lastBusy = time.Now()
	}
	q.mu.Unlock()
	q.Announce(topicOf(c.job.Subject))
	q.Announce(AnyJob)
}

func (q *Queue) settleJob(ctx context.Context, job store.Job, task worker.Task, outcome worker.Outcome, interrupted bool) error {
	if interrupted {
		return q.putBack(ctx, job, 0)
	}
	if outcome.Failure != "" && q.noteFailure(&job, outcome.Failure) {
		return q.putBack(ctx, job, time.Duration(job.Attempts)*retryDelay)
	}
	return q.store.Write(ctx, func(tx store.Tx) error {
		if held, err := tx.FinishJob(job); !held {
			return err
		}
		if outcome.Failure != "" {
			if err := tx.AddFault(job.Subject, outcome.Failure); err != nil {
				return err
			}
		}
		if handler, ok := q.handlers[job.Kind]; ok {
			return handler.Record(tx, job, task, outcome)
		}
		return nil
	})
}

// noteFailure counts an attempt, and reports whether another is due.
func (q *Queue) noteFailure(job *store.Job, failure string) (retry bool) {
	job.Attempts++
	q.logger.Warn("the judge failed", "kind", job.Kind, "problem", job.Problem, "submission", job.SubmissionID,
		"attempt", job.Attempts, "error", failure)
	return job.Attempts < maxAttempts
}

func (q *Queue) putBack(ctx context.Context, job store.Job, delay time.Duration) error {
	var retryAt store.Instant
	if delay > 0 {
		retryAt = store.Now().Add(delay)
	}
	if err := q.store.WriteRelaxed(ctx, func(tx store.Tx) error { return tx.ReleaseJob(job, retryAt) }); err != nil {
		return err
	}
	time.AfterFunc(delay, q.wake)
	return nil
}
