// Package worker takes tasks from a queue, one at a time, and hands back what
// the judge made of them. It decides nothing: order, retries and records are the queue's.
package worker

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/diagnose"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
)

// ErrClosed is a queue's answer to Claim once it hands out no more tasks.
var ErrClosed = errors.New("the queue is closed")

// Claim is the right to finish one task.
type Claim struct {
	Token string `json:"token"`
	Task  Task   `json:"task"`
}

// Queue is where a worker gets its work.
type Queue interface {
	// Claim waits for a task.
	Claim(ctx context.Context) (Claim, error)
	// Revoked is closed when work on a claim should stop: it has expired, or its slot is needed.
	Revoked(token string) <-chan struct{}
	// Progress must be quick.
	Progress(token string, progress judge.Progress)
	// Lend may give a task that should not wait for a claim's end, and is to share its slot.
	Lend(ctx context.Context, token string) (Claim, bool)
	// Finish ends every claim, revoked ones too. With a stale token it changes nothing.
	Finish(ctx context.Context, token string, outcome Outcome) error
}

// Worker may serve from several goroutines, each of which is one slot.
type Worker struct {
	Judge *judge.Judge
	// Clinic works with Judge.
	Clinic *diagnose.Clinic
	// Problem finds a revision of a problem.
	Problem func(ctx context.Context, slug string, revision int64) (*problem.Problem, error)
	// Files holds what drafts and unvetted tests name.
	Files *blob.Store
	// Drafts may be nil.
	Drafts *Drafts
	Logger *slog.Logger
}

// Serve works until the queue closes, which is no error, or until ctx ends.
func (w Worker) Serve(ctx context.Context, queue Queue) error {
	for {
		claim, err := queue.Claim(ctx)
		if errors.Is(err, ErrClosed) {
			return nil
		}
		if err != nil {
			return fmt.Errorf("claiming a task: %w", err)
		}
		w.occupy(ctx, queue, claim)
	}
}

func (w Worker) attempt(ctx context.Context, queue Queue, claim Claim) Outcome {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	revoked := queue.Revoked(claim.Token)
	go func() {
		select {
		case <-revoked:
			cancel()
		case <-ctx.Done():
		}
	}()
	return w.Do(ctx, claim.Task, func(progress judge.Progress) { queue.Progress(claim.Token, progress) })
}

// Do does one task. progress may be nil.
func (w Worker) Do(ctx context.Context, task Task, progress func(judge.Progress)) (outcome Outcome) {
	// A problem's checker runs in this process, and must not take the site down with it.
	defer func() {
		if cause := recover(); cause != nil {
			outcome = Outcome{Failure: fmt.Sprintf("panic: %v\n%s", cause, debug.Stack())}
		}
	}()

	perform := func(ctx context.Context) (Outcome, error) { return w.perform(ctx, task, progress) }
	outcome, err := judge.Audited(ctx, perform, Outcome.isAccepted)
	// A search that was cut short may look like one that found nothing.
	if ctx.Err() != nil {
		return FailedFor(phrase.New("the task was interrupted", "任务被中断"))
	}
	if refused, ok := errors.AsType[*judge.InputError](err); ok && task.mayBeRefused() {
		return Outcome{Refusal: refused}
	}
	if err != nil {
		return FailedWith(err)
	}
	return outcome
}
