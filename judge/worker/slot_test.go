package worker

import (
	"context"
	"fmt"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// noNewcomers is a queue that counts how often it is asked for one.
type noNewcomers struct {
	Queue
	asked int
}

func (q *noNewcomers) Lend(context.Context, string) (Claim, bool) {
	// Asking takes time, or else two tasks that only pass the turn to and fro would stop the test's clock.
	time.Sleep(time.Millisecond)
	q.asked++
	return Claim{}, false
}

func TestAShortTaskWaitsForOneCaseOfALongOne(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		queue := &noNewcomers{}
		s := &slot{queue: queue, turn: make(chan struct{}, 1), sharers: 2}
		began := time.Now()
		work := func(cases int, each time.Duration) time.Duration {
			s.turn <- struct{}{}
			pause := s.pausesOf(t.Context(), Claim{})
			for range cases {
				pause()
				time.Sleep(each)
			}
			s.sharers--
			<-s.turn
			return time.Since(began)
		}
		var long, short time.Duration
		var tasks sync.WaitGroup
		tasks.Go(func() { long = work(20, 6*time.Second) })
		synctest.Wait()
		tasks.Go(func() { short = work(50, 100*time.Millisecond) })
		tasks.Wait()

		if short > 12*time.Second {
			t.Errorf("5 s of work took %v beside cases of 6 s", short)
		}
		if long > 126*time.Second || queue.asked > 100 {
			t.Errorf("125 s of work took %v, and asked the queue %d times", long, queue.asked)
		}
	})
}

func TestAGuestThatIsLongItselfGivesTheSlotBack(t *testing.T) {
	for guestCases, want := range map[int]string{1: "[guest host]", 12: "[host guest]"} {
		synctest.Test(t, func(t *testing.T) {
			cases := map[string]int{"host": 4, "guest": guestCases}
			var finished []string
			share(t.Context(), &wire{guest: &Task{}}, Claim{Token: "host"}, func(claim Claim, pause func()) {
				for range cases[claim.Token] {
					pause()
					time.Sleep(turnLength * 35 / 100)
				}
				finished = append(finished, claim.Token)
			})
			if fmt.Sprint(finished) != want {
				t.Errorf("with a guest of %d cases they finished as %v, want %s", guestCases, finished, want)
			}
		})
	}
}
