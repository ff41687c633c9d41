package queue

import (
	"sync"
	"time"

	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
)

const (
	// DefaultLimit bounds the submissions that wait, and likewise the errands.
	DefaultLimit = 20_000
	// throttledShare is what one user may have waiting where rates are limited: five bursts of submissions.
	throttledShare = 100
	// recountAfter paces the counting of the table while the queue seems full.
	recountAfter = time.Second
	retryAfter   = 10 * time.Second
)

// intake counts the submissions that await their first verdict. A write that fails after it was admitted,
// or a job that is deleted, leaves the count too high, so the table is consulted before a refusal.
type intake struct {
	// limit and share bound what waits in all, and for one user.
	limit, share int

	mu      sync.Mutex
	total   int
	byUser  map[int64]int
	counted time.Time
}

// Limit must be called before the queue is used. One user may fill half of it at most.
func (q *Queue) Limit(limit int, rateLimit bool) {
	q.intake.limit, q.intake.share = limit, (limit+1)/2
	if rateLimit {
		q.intake.share = min(q.intake.share, throttledShare)
	}
}

// Admit refuses a submission for which there is no room. It belongs in the transaction that adds the job, before that.
func (q *Queue) Admit(tx store.Tx, userID int64) error {
	in := &q.intake
	in.mu.Lock()
	defer in.mu.Unlock()
	if in.byUser == nil || in.refuse(in.total, in.byUser[userID]) != nil && time.Since(in.counted) > recountAfter {
		counts, err := tx.ForegroundJobs()
		if err != nil {
			return err
		}
		in.total, in.byUser, in.counted = 0, counts, time.Now()
		for _, count := range counts {
			in.total += count
		}
	}
	if err := in.refuse(in.total, in.byUser[userID]); err != nil {
		return err
	}
	in.total++
	in.byUser[userID]++
	return nil
}

func (in *intake) leave(userID int64) {
	in.mu.Lock()
	defer in.mu.Unlock()
	if in.byUser[userID] == 0 {
		return
	}
	in.total--
	if in.byUser[userID]--; in.byUser[userID] == 0 {
		delete(in.byUser, userID)
	}
}

// roomForErrand needs q.mu.
func (q *Queue) roomForErrand(userID int64) error {
	own := 0
	for _, e := range q.errands {
		if e.job.UserID == userID {
			own++
		}
	}
	return q.intake.refuse(len(q.errands), own)
}

func (in *intake) refuse(total, own int) error {
	var refused *refusal.Error
	switch {
	case own >= in.share:
		refused = refusal.New(refusal.Throttled, "you have as many waiting for the judge as one user may (%d); try again when some have finished",
			"你等待评测的任务已达到每人上限（%d 个），请等其中一些完成后再试", in.share)
	case total >= in.limit:
		refused = refusal.New(refusal.Throttled, "the judge's queue is full; try again in a moment", "评测队列已满，请稍后重试")
	default:
		return nil
	}
	refused.RetryAfter = retryAfter
	return refused
}
