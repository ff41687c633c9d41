package queue

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"slices"

	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// ErrInterrupted says that work for idle workers gave way to other work.
var ErrInterrupted = errors.New("the worker was needed for something else")

// errand is a task whose caller waits for it.
type errand struct {
	job  store.Job
	task worker.Task
	turn int
	// done has room for the one result. nil means that it was interrupted.
	done chan *worker.Outcome
	// abandoned is closed when the caller has gone.
	abandoned chan struct{}
}

// Do has a worker do a task for a user who is waiting. The outcome has a Failure if the attempts ran out.
func (q *Queue) Do(ctx context.Context, userID int64, task worker.Task) (worker.Outcome, error) {
	if !q.HasWorkers() {
		return worker.Outcome{}, refusal.New(refusal.Unavailable, "this site has no workers to run it; its admin must start it with `--workers 1` or more",
			"本站没有评测进程；管理员需要以 `--workers 1` 或更大的值启动")
	}
	outcome, err := q.run(ctx, store.Job{Priority: store.PriorityForeground, UserID: userID}, task)
	if errors.Is(err, ErrInterrupted) {
		return worker.Outcome{}, ShuttingDown()
	}
	return outcome, err
}

// DoIfIdle has a worker do a task about a submission, unless other work needs the slot: that is ErrInterrupted.
func (q *Queue) DoIfIdle(ctx context.Context, submissionID int64, task worker.Task) (worker.Outcome, error) {
	return q.run(ctx, store.Job{Priority: store.PriorityIdle, Subject: store.Subject{SubmissionID: submissionID}}, task)
}

// ShuttingDown refuses what the server will not stay to finish.
func ShuttingDown() error {
	return refusal.New(refusal.Unavailable, "the server is shutting down; try again in a moment", "服务器正在关闭，请稍后重试")
}

func (q *Queue) run(ctx context.Context, job store.Job, task worker.Task) (worker.Outcome, error) {
	job.Kind, job.Problem = task.Kind, task.Problem
	e := &errand{job: job, task: task, done: make(chan *worker.Outcome, 1), abandoned: make(chan struct{})}
	q.mu.Lock()
	e.turn = q.nextTurn(job)
	q.errands = append(q.errands, e)
	q.mu.Unlock()
	defer q.abandon(e)
	q.wake()

	var outcome *worker.Outcome
	select {
	case outcome = <-e.done:
	case <-ctx.Done():
		return worker.Outcome{}, ctx.Err()
	case <-q.closed:
		select {
		case outcome = <-e.done:
		default:
		}
	}
	if outcome == nil {
		return worker.Outcome{}, ErrInterrupted
	}
	return *outcome, nil
}

// nextTurn serves users in turn, as store.Tx.AddJob does. It needs q.mu.
func (q *Queue) nextTurn(job store.Job) int {
	peers := slices.Clone(q.errands)
	for _, c := range q.claims {
		if c.errand != nil {
			peers = append(peers, c.errand)
		}
	}
	peers = slices.DeleteFunc(peers, func(e *errand) bool { return e.job.Priority != job.Priority })
	if len(peers) == 0 {
		return 0
	}
	turn := slices.MinFunc(peers, inLine).turn
	for _, e := range peers {
		if e.job.UserID == job.UserID {
			turn = max(turn, e.turn+1)
		}
	}
	return turn
}

func inLine(a, b *errand) int {
	return cmp.Or(cmp.Compare(a.job.Priority, b.job.Priority), cmp.Compare(a.turn, b.turn))
}

// abandon frees an errand's place in line, or its worker.
func (q *Queue) abandon(e *errand) {
	q.mu.Lock()
	close(e.abandoned)
	q.removeErrand(e)
	q.mu.Unlock()
	q.revokeWhere(func(c *claim) bool { return c.errand == e })
}

func (q *Queue) removeErrand(e *errand) {
	q.errands = slices.DeleteFunc(q.errands, func(other *errand) bool { return other == e })
}

// claimErrand claims the first errand, unless the stored job that is next goes before it. It needs q.choosing.
func (q *Queue) claimErrand(stored []store.Job) *claim {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.errands) == 0 {
		return nil
	}
	e := slices.MinFunc(q.errands, inLine)
	if len(stored) > 0 && (stored[0].Priority < e.job.Priority || stored[0].Priority == e.job.Priority && q.errandWasLast) {
		return nil
	}
	q.removeErrand(e)
	job := e.job
	job.ClaimToken = rand.Text()
	return q.hold(job, e)
}

func (q *Queue) settleErrand(ctx context.Context, e *errand, outcome worker.Outcome, interrupted bool) error {
	if interrupted {
		e.done <- nil
		return nil
	}
	var err error
	if outcome.Failure != "" {
		if q.retryErrand(e, outcome.Failure) {
			q.wake()
			return nil
		}
		err = q.store.Write(ctx, func(tx store.Tx) error { return tx.AddFault(e.job.Subject, outcome.Failure) })
	}
	e.done <- &outcome
	return err
}

func (q *Queue) retryErrand(e *errand, failure string) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	retry := q.noteFailure(&e.job, failure) && !isClosed(e.abandoned)
	if retry {
		q.errands = append(q.errands, e)
	}
	return retry
}
