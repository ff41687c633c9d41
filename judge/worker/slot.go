package worker

import (
	"context"
	"sync"
	"time"

	"github.com/duipai-oj/duipai/judge"
)

const (
	// turnLength is how long a task goes through cases before others may pass. From then on it asks at lendPace.
	turnLength = time.Second
	lendPace   = 100 * time.Millisecond
	// maxSharers bounds the sandboxes that one slot keeps.
	maxSharers = 3
)

// slot does one claim, and those that the queue has it lend itself to meanwhile.
// They take turns between cases, so only one runs at any time, and no work is lost.
type slot struct {
	queue Queue
	// work does a task to its end, and calls pause between cases.
	work func(claim Claim, pause func())
	// turn is full while a task runs. Those who wait to fill it are served in order.
	turn  chan struct{}
	tasks sync.WaitGroup
	// The rest belongs to the task that has the turn. sharers counts the unfinished tasks.
	sharers int
	// givenUntil ends the time that a paused task has given to the others: as much as its last case took.
	givenUntil time.Time
}

// occupy returns when the slot is free again.
func (w Worker) occupy(ctx context.Context, queue Queue, claim Claim) {
	share(ctx, queue, claim, func(claim Claim, pause func()) {
		outcome := w.attempt(judge.WithPauses(ctx, pause), queue, claim)
		if err := queue.Finish(context.WithoutCancel(ctx), claim.Token, outcome); err != nil {
			w.Logger.Error("finishing a task", "kind", claim.Task.Kind, "problem", claim.Task.Problem, "error", err)
		}
	})
}

// share works on a claim, and on those that are lent its slot, until all are done.
func share(ctx context.Context, queue Queue, claim Claim, work func(Claim, func())) {
	s := &slot{queue: queue, work: work, turn: make(chan struct{}, 1), sharers: 1}
	s.turn <- struct{}{}
	s.carryOut(ctx, claim)
	s.tasks.Wait()
}

// carryOut must be given the turn, and gives it up at the end.
func (s *slot) carryOut(ctx context.Context, claim Claim) {
	s.work(claim, s.pausesOf(ctx, claim))
	s.sharers--
	<-s.turn
}

func (s *slot) pausesOf(ctx context.Context, claim Claim) func() {
	var resumed, caseBegan, asked time.Time
	return func() {
		now := time.Now()
		if resumed.IsZero() {
			resumed = now
		}
		if now.Sub(resumed) >= turnLength && now.Sub(asked) >= lendPace {
			asked = now
			if s.letOthersPass(ctx, claim, max(turnLength, now.Sub(caseBegan))) {
				resumed = time.Now()
			}
		}
		caseBegan = time.Now()
	}
}

// letOthersPass gives them a share of time, and reports whether there were any.
// A task that is itself using another's share only lets a newcomer in.
func (s *slot) letOthersPass(ctx context.Context, claim Claim, given time.Duration) (passed bool) {
	if time.Now().Before(s.givenUntil) {
		if !s.lend(ctx, claim) {
			return false
		}
		s.turn <- struct{}{}
		return true
	}
	until := time.Now().Add(given)
	s.givenUntil = until
	for time.Now().Before(until) {
		if !s.handOver(ctx, claim) {
			s.givenUntil = time.Time{}
			break
		}
		s.turn <- struct{}{}
		passed = true
	}
	return passed
}

// handOver gives the turn to a new task, or else to one that has paused. If there is neither, it keeps the turn.
func (s *slot) handOver(ctx context.Context, claim Claim) bool {
	if s.lend(ctx, claim) {
		return true
	}
	if s.sharers == 1 {
		return false
	}
	<-s.turn
	return true
}

// lend gives the turn to a new task, if there is room for one and the queue has one.
func (s *slot) lend(ctx context.Context, claim Claim) bool {
	if s.sharers == maxSharers {
		return false
	}
	guest, lent := s.queue.Lend(ctx, claim.Token)
	if !lent {
		return false
	}
	s.sharers++
	s.tasks.Go(func() { s.carryOut(ctx, guest) })
	return true
}
