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

// ending is the way in which a claim ends.
type ending int

const (
	reported    ending = iota // its worker gave an outcome
	failed                    // the queue counts an attempt on its own account
	interrupted               // it was revoked, and has no outcome
	returned                  // it was handed back, through no fault of the job
	misfit                    // its worker lacks what it needs
)

// Finish records an outcome, or puts the job back if the judge failed or was interrupted.
func (q *Queue) Finish(ctx context.Context, token string, outcome worker.Outcome) error {
	return q.finish(ctx, token, outcome, reported)
}

// Fail counts an attempt against a claim that will have no outcome.
func (q *Queue) Fail(token, failure string) { q.end(token, worker.Outcome{Failure: failure}, failed) }

// Return puts a claim's job back in its place, and counts no attempt.
func (q *Queue) Return(token string) { q.end(token, worker.Outcome{}, returned) }

func (q *Queue) expire(token string) {
	q.Fail(token, fmt.Sprintf("the worker gave no outcome within %v", q.lease))
}

func (q *Queue) end(token string, outcome worker.Outcome, how ending) {
	if err := q.finish(context.Background(), token, outcome, how); err != nil {
		q.logger.Error("ending a claim", "error", err)
	}
}

func (q *Queue) finish(ctx context.Context, token string, outcome worker.Outcome, how ending) error {
	q.mu.Lock()
	c, held := q.claims[token]
	if !held || c.finishing {
		q.mu.Unlock()
		return nil
	}
	c.finishing = true
	if isClosed(c.revoked) && (how == returned || how == reported && outcome.Failure != "") {
		how = interrupted
	}
	c.revoke()
	task := c.task
	q.mu.Unlock()
	c.expiry.Stop()
	if how == reported || how == failed {
		q.observe(c, outcome)
	}

	if c.errand != nil {
		q.release(c)
		return q.settleErrand(ctx, c.errand, outcome, how)
	}
	defer q.release(c)
	for {
		err := q.settleJob(ctx, c.job, task, outcome, how)
		if err == nil {
			return nil
		}
		// The job stays claimed until the store takes a write, so this must go on trying.
		q.logger.Error("recording an outcome", "kind", c.job.Kind, "submission", c.job.SubmissionID, "error", err)
		// A full disk is no fault of the outcome, which is kept until there is room.
		if how == reported && outcome.Failure == "" && !errors.Is(err, syscall.ENOSPC) {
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
	c.crew.held--
	if c.crew != q.local {
		ring(c.crew.bell)
	}
	if c.job.Kind != worker.Stress {
		q.lastBusy = time.Now()
	}
	q.mu.Unlock()
	q.Announce(topicOf(c.job.Subject))
	q.Announce(AnyJob)
}

func (q *Queue) settleJob(ctx context.Context, job store.Job, task worker.Task, outcome worker.Outcome, how ending) error {
	switch how {
	case interrupted, returned:
		return q.putBack(ctx, job, 0)
	case misfit:
		return q.putBack(ctx, job, misfitDelay)
	}
	if outcome.Failure != "" && q.noteFailure(&job, outcome.Failure) {
		return q.putBack(ctx, job, time.Duration(job.Attempts)*retryDelay)
	}
	var held bool
	err := q.store.Write(ctx, func(tx store.Tx) (err error) {
		if held, err = tx.FinishJob(job); !held {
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
	if held && err == nil && job.Priority == store.PriorityForeground {
		q.intake.leave(job.UserID)
	}
	return err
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
