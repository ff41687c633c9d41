package node

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/fleet"
)

func TestAWorkerRestsOnceAfterItsLastJob(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		rests := make(chan struct{}, 10)
		n := &node{link: &fleet.Link{}, held: map[string]*hold{}, resting: time.AfterFunc(time.Second, func() { rests <- struct{}{} })}
		n.link.SetHeartbeat(time.Second)
		wantAfter := func(wait time.Duration, want int) {
			t.Helper()
			if time.Sleep(wait); len(rests) != want {
				t.Fatalf("it has rested %d times, want %d", len(rests), want)
			}
		}
		n.reserve("first", nil)
		n.reserve("second", nil)
		n.release("first")
		wantAfter(time.Hour, 0)
		n.release("second")
		wantAfter((fleet.RestAfter-1)*time.Second, 0)
		wantAfter(time.Hour, 1)
	})
}

func TestTwoJobsNeverShareAParcel(t *testing.T) {
	first, err := new(node).wrap(t.Context(), "first", worker.Outcome{})
	must(t, err)
	second, err := new(node).wrap(t.Context(), "second", worker.Outcome{})
	must(t, err)
	if first.Hash == second.Hash {
		t.Error("the site, on reading the first, would delete the second")
	}
}
