package queue

import (
	"context"
	"fmt"
	"math/rand/v2"
	"sync"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
)

func (b *bench) submit(user, id int64) error {
	return b.Write(b.t.Context(), func(tx store.Tx) error {
		if err := b.Admit(tx, user); err != nil {
			return err
		}
		return tx.AddJob(store.Job{Subject: store.Subject{Kind: worker.Judge, Problem: "p", SubmissionID: id}, Priority: store.PriorityForeground, UserID: user})
	})
}

func wantFull(t *testing.T, err error) {
	t.Helper()
	if refused, ok := refusal.As(err); !ok || refused.Status() != 429 || refused.RetryAfter <= 0 {
		t.Fatalf("got %v, want 429 with a time to wait", err)
	}
}

func TestAFullQueueRefusesUntilThereIsRoom(t *testing.T) {
	b := newBench(t, 1)
	b.Limit(3, true)
	must(t, b.submit(1, 1))
	must(t, b.submit(1, 2))
	wantFull(t, b.submit(1, 3))
	must(t, b.submit(2, 3))
	wantFull(t, b.submit(3, 4))
	b.serve("")
	must(t, b.submit(3, 4))

	b = startBench(t, b.store, 1)
	b.Limit(3, true)
	wantFull(t, b.submit(4, 5))
	must(t, b.Write(t.Context(), func(tx store.Tx) error {
		return tx.RemoveJob(store.Subject{Kind: worker.Judge, Problem: "p", SubmissionID: 4})
	}))
	b.intake.counted = time.Time{}
	must(t, b.submit(4, 5))

	b.errand(t.Context(), "a1")
	b.errand(t.Context(), "a2")
	_, err := b.Do(t.Context(), 'a', worker.Task{Kind: worker.Run, Problem: "p"})
	wantFull(t, err)
	b.errand(t.Context(), "b1")
	_, err = b.Do(t.Context(), 'c', worker.Task{Kind: worker.Run, Problem: "p"})
	wantFull(t, err)
}

func TestRealUseIsWithinTheLimits(t *testing.T) {
	for users, rateLimit := range map[int64]bool{200: true, 1: false} {
		b := newBench(t, 1)
		b.Limit(DefaultLimit, rateLimit)
		var sending sync.WaitGroup
		for id := range int64(2000) {
			sending.Go(func() {
				if err := b.submit(id%users+1, id+1); err != nil {
					t.Errorf("with %d users: %v", users, err)
				}
			})
		}
		sending.Wait()
	}
}

// Whatever a flood of runs and submissions has in line, another user waits only for the tasks that are in the workers' hands.
func TestAFloodDelaysAnotherUserByOneJobForEachWorker(t *testing.T) {
	for seed := range uint64(8) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			random, slots := rand.New(rand.NewPCG(seed, 0)), 1+int(seed%3)
			b := newBench(t, slots)
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			for i := range 12 {
				b.add(store.PriorityForeground, fmt.Sprintf("a%c", 'a'+i))
				b.errand(ctx, fmt.Sprintf("a%c", 'A'+i))
			}
			var inHand []string
			finishOne := func() {
				at := random.IntN(slots)
				b.finish(inHand[at], "")
				inHand = append(inHand[:at], inHand[at+1:]...)
			}
			for round := range 4 {
				for range slots + 1 + random.IntN(2) {
					if len(inHand) == slots {
						finishOne()
					}
					c, err := b.Claim(ctx)
					must(t, err)
					inHand = append(inHand, c.Token)
				}
				name := fmt.Sprint("b", round)
				if random.IntN(2) == 0 {
					b.add(store.PriorityForeground, name)
				} else {
					b.errand(ctx, name)
				}
				finishOne()
				b.serve(name)
			}
		})
	}
}
