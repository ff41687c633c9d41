package queue

import (
	"context"
	"slices"
	"time"

	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// A user may fill every worker that nobody else wants. Once one of their tasks has run long, a newcomer, which is
// a user who holds no worker, goes before their other tasks and may take a worker from them. Their oldest task is
// never taken away, so all work gets done. The site's own work counts as that of one user.

// defaultPatience is when a task has run long. Interrupting a shorter one would waste more time than it saves.
const defaultPatience = 500 * time.Millisecond

// isAtWork reports whether the claim holds a worker for its user. It needs Queue.mu.
func (c *claim) isAtWork() bool {
	return c.job.Priority != store.PriorityIdle && !isClosed(c.revoked)
}

// claimsAtWork lists them from the oldest. It needs q.mu.
func (q *Queue) claimsAtWork() []*claim {
	var working []*claim
	for _, c := range q.claims {
		if c.isAtWork() {
			working = append(working, c)
		}
	}
	slices.SortFunc(working, func(a, b *claim) int { return a.since.Compare(b.since) })
	return working
}

// isServed reports whether a job's user has had a worker for some time, for work at least as urgent. It needs q.mu.
func (q *Queue) isServed(job store.Job, since time.Duration) bool {
	for _, c := range q.claims {
		isTheirs := c.isAtWork() && c.job.UserID == job.UserID
		if isTheirs && c.job.Priority <= job.Priority && time.Since(c.since) >= since {
			return true
		}
	}
	return false
}

func (q *Queue) mustLetOthersPass(job store.Job) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.isServed(job, q.patience)
}

// isUsersOnlyClaim needs q.mu.
func (q *Queue) isUsersOnlyClaim(c *claim) bool {
	for _, other := range q.claims {
		if other != c && other.isAtWork() && other.job.UserID == c.job.UserID {
			return false
		}
	}
	return c.isAtWork()
}

// newcomerFor finds what a crew can take next among the work of users who hold no worker. It needs q.choosing.
func (q *Queue) newcomerFor(ctx context.Context, crew *Crew, leastUrgent store.Priority) (*candidate, error) {
	among := store.JobFilter{LeastUrgent: leastUrgent}
	q.mu.Lock()
	for _, c := range q.claimsAtWork() {
		among.ExceptUsers = append(among.ExceptUsers, c.job.UserID)
	}
	q.mu.Unlock()
	// All the rest is the site's own, and there may be a great deal of it to pass over.
	if slices.Contains(among.ExceptUsers, 0) {
		among.LeastUrgent = min(leastUrgent, store.PriorityDiagnosis)
	}
	return q.nextFor(ctx, crew, among)
}

// surplus lists the claims that have run long, have a worker to themselves and are not their user's oldest.
// Those with the least to lose come first.
func (q *Queue) surplus() []*claim {
	q.mu.Lock()
	defer q.mu.Unlock()
	var surplus []*claim
	holds := map[int64]bool{}
	sharers := map[string]int{}
	working := q.claimsAtWork()
	for _, c := range working {
		sharers[c.slot]++
	}
	for _, c := range working {
		if holds[c.job.UserID] && sharers[c.slot] == 1 && c.crew.open && time.Since(c.since) >= q.patience {
			surplus = append(surplus, c)
		}
		holds[c.job.UserID] = true
	}
	slices.Reverse(surplus)
	return surplus
}

// shareOut takes one worker from a user who has several, if a newcomer has none coming.
// The claim that follows wakes the queue, which then looks after the next newcomer.
func (q *Queue) shareOut() error {
	if len(q.surplus()) == 0 || isClosed(q.closing) {
		return nil
	}
	q.choosing.Lock()
	defer q.choosing.Unlock()
	ctx := context.Background()
	coming, _ := q.occupancy()
	for crew, free := range coming {
		if free <= 0 {
			continue
		}
		newcomer, err := q.newcomerFor(ctx, crew, store.PriorityHealth)
		if newcomer != nil || err != nil {
			return err
		}
	}
	asked := map[*Crew]bool{}
	for _, c := range q.surplus() {
		if asked[c.crew] {
			continue
		}
		asked[c.crew] = true
		newcomer, err := q.newcomerFor(ctx, c.crew, store.PriorityHealth)
		if err != nil {
			return err
		}
		if newcomer != nil {
			q.displace(c)
			return nil
		}
	}
	return nil
}

func (q *Queue) displace(c *claim) {
	q.mu.Lock()
	defer q.mu.Unlock()
	c.displaced = !isClosed(c.revoked)
	c.revoke()
}

// Lend gives a newcomer's urgent task, if it has no worker coming, to a local worker that is busy with a claim.
// This serves newcomers where nobody has a second worker to give up, as on a site that has only one.
func (q *Queue) Lend(ctx context.Context, token string) (worker.Claim, bool) {
	guest, err := q.chooseGuest(ctx, token)
	if err != nil && ctx.Err() == nil {
		q.logger.Error("lending a worker", "error", err)
	}
	if guest == nil {
		return worker.Claim{}, false
	}
	task, ok := q.prepare(ctx, guest)
	return worker.Claim{Token: guest.job.ClaimToken, Task: task}, ok
}

func (q *Queue) chooseGuest(ctx context.Context, token string) (*claim, error) {
	q.choosing.Lock()
	defer q.choosing.Unlock()
	coming, _ := q.occupancy()
	q.mu.Lock()
	lender := q.claims[token]
	q.mu.Unlock()
	// Background work is interrupted instead.
	if lender == nil || lender.inBackground() || isClosed(lender.revoked) {
		return nil, nil
	}
	if coming[q.local] > 0 || isClosed(q.closing) {
		return nil, nil
	}
	newcomer, err := q.newcomerFor(ctx, q.local, store.PriorityForeground)
	if newcomer == nil {
		return nil, err
	}
	guest, err := q.take(ctx, q.local, *newcomer)
	if guest == nil {
		return nil, err
	}
	q.mu.Lock()
	defer q.mu.Unlock()
	guest.slot = lender.slot
	return guest, nil
}
