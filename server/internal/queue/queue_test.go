package queue

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// bench is a queue over a real store, whose workers the test plays itself.
type bench struct {
	*Queue
	t        *testing.T
	mu       sync.Mutex
	recorded []string
	// refuseRecord fails the record of any outcome but a failure.
	refuseRecord bool
	// fullFor is the number of records that will find the disk full.
	fullFor int
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newBench(t *testing.T, slots int) *bench {
	db, err := store.Open(t.Context(), t.TempDir())
	must(t, err)
	t.Cleanup(func() { must(t, db.Close()) })
	must(t, db.Write(t.Context(), func(tx store.Tx) error {
		_, err := tx.AddBuiltIn("p", "p", 1)
		return err
	}))
	return startBench(t, db, slots)
}

// startBench on a store that had a queue is a restart after a kill.
func startBench(t *testing.T, db *store.Store, slots int) *bench {
	q, err := Open(t.Context(), db, slots, slog.New(slog.DiscardHandler))
	must(t, err)
	q.patience = time.Hour
	b := &bench{Queue: q, t: t}
	q.Handle(worker.Judge, Handler{
		Prepare: func(_ store.Queries, job store.Job) (worker.Task, error) { return worker.Task{Input: job.Options}, nil },
		Record: func(_ store.Tx, job store.Job, _ worker.Task, outcome worker.Outcome) error {
			b.mu.Lock()
			defer b.mu.Unlock()
			if b.fullFor > 0 {
				b.fullFor--
				return fmt.Errorf("recording: %w", syscall.ENOSPC)
			}
			if b.refuseRecord && outcome.Failure == "" {
				return errors.New("cannot record")
			}
			b.recorded = append(b.recorded, strings.TrimSpace(job.Options+" "+outcome.Failure))
			return nil
		},
	})
	return b
}

// add queues jobs, each named for its user and then its number, such as "a1".
func (b *bench) add(priority store.Priority, names ...string) {
	for _, name := range names {
		subject := store.Subject{Kind: worker.Judge, Problem: "p", SubmissionID: int64(name[0])<<8 | int64(name[1])}
		must(b.t, b.Write(b.t.Context(), func(tx store.Tx) error {
			return tx.AddJob(store.Job{Subject: subject, Priority: priority, UserID: int64(name[0]), Options: name})
		}))
	}
}

// errand starts a run, and returns once it is in line or claimed.
func (b *bench) errand(ctx context.Context, name string) <-chan error {
	result := make(chan error, 1)
	go func() {
		outcome, err := b.Do(ctx, int64(name[0]), worker.Task{Kind: worker.Run, Problem: "p", Input: name})
		if outcome.Failure != "" {
			err = errors.New(outcome.Failure)
		}
		result <- err
	}()
	for waiting := false; !waiting; time.Sleep(time.Millisecond) {
		b.Queue.mu.Lock()
		waiting = slices.ContainsFunc(b.errands, func(e *errand) bool { return e.task.Input == name })
		b.Queue.mu.Unlock()
	}
	return result
}

func (b *bench) claim(want string) string {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.t.Context(), 30*time.Second)
	defer cancel()
	c, err := b.Claim(ctx)
	if err != nil || c.Task.Input != want {
		b.t.Fatalf("claimed %q (%v), want %q", c.Task.Input, err, want)
	}
	return c.Token
}

func (b *bench) finish(token, failure string) {
	b.t.Helper()
	must(b.t, b.Finish(b.t.Context(), token, worker.Outcome{Failure: failure}))
}

func (b *bench) serve(names ...string) {
	b.t.Helper()
	for _, name := range names {
		b.finish(b.claim(name), "")
	}
}

func (b *bench) wantEnd(faults int, recorded ...string) {
	b.t.Helper()
	q := b.store.Read(b.t.Context())
	left, err := q.WaitingJobs(store.JobFilter{}, 10)
	must(b.t, err)
	logged, err := q.Faults(0, 10)
	must(b.t, err)
	b.mu.Lock()
	defer b.mu.Unlock()
	if !slices.Equal(b.recorded, recorded) || len(left) > 0 || len(logged) != faults {
		b.t.Errorf("recorded %q with %d jobs left and %d faults, want %q with none left and %d", b.recorded, len(left), len(logged), recorded, faults)
	}
}

func (b *bench) wantRevoked(token string, want bool) {
	b.t.Helper()
	if got := isClosed(b.Revoked(token)); got != want {
		b.t.Fatalf("revoked is %t, want %t", got, want)
	}
}

func TestUsersAreServedInTurnAndByPriority(t *testing.T) {
	b := newBench(t, 1)
	b.add(store.PriorityHealth, "h1")
	b.add(store.PriorityRejudge, "r1", "r2")
	b.add(store.PriorityForeground, "a1", "a2", "a3", "a4", "b1", "b2")
	b.serve("a1", "b1", "a2")
	b.add(store.PriorityForeground, "c1")
	b.serve("b2", "c1", "a3", "a4", "r1")
	b.add(store.PriorityForeground, "c2")
	b.serve("c2", "r2", "h1")
}

func TestErrandsTakeTurnsWithEachOtherAndWithSubmissions(t *testing.T) {
	b := newBench(t, 1)
	b.add(store.PriorityRejudge, "r1")
	b.add(store.PriorityForeground, "s1", "s2")
	var results []<-chan error
	for _, name := range []string{"a1", "a2", "a3", "b1"} {
		results = append(results, b.errand(t.Context(), name))
	}
	b.serve("a1", "s1", "b1", "s2", "a2", "a3", "r1")
	for _, result := range results {
		must(t, <-result)
	}
}

func TestAFailingJobIsTriedThriceThenRecordedAsFailed(t *testing.T) {
	b := newBench(t, 1)
	b.add(store.PriorityForeground, "a1")
	for i := range maxAttempts {
		b.finish(b.claim("a1"), fmt.Sprint("failure ", i+1))
	}
	b.wantEnd(1, "a1 failure 3")
}

func TestAFailingErrandIsTriedThrice(t *testing.T) {
	b := newBench(t, 1)
	result := b.errand(t.Context(), "a1")
	for range maxAttempts {
		b.finish(b.claim("a1"), "broken")
	}
	if err := <-result; err == nil || err.Error() != "broken" {
		t.Errorf("got %v, want the failure", err)
	}
	b.wantEnd(1)
}

func TestAnOutcomeThatCannotBeRecordedIsAFailedAttempt(t *testing.T) {
	b := newBench(t, 1)
	b.refuseRecord = true
	b.add(store.PriorityForeground, "a1")
	b.serve("a1", "a1", "a1")
	b.wantEnd(1, "a1 recording the outcome: cannot record")
}

func TestAnOutcomeOutlastsAFullDisk(t *testing.T) {
	b := newBench(t, 1)
	b.fullFor = math.MaxInt
	b.add(store.PriorityForeground, "a1")
	b.serve("a1")
	run := b.errand(t.Context(), "b1")
	b.serve("b1")
	must(t, <-run)
	if troubles := b.currentTroubles(); len(troubles) != 1 || !strings.Contains(troubles[0].Cause.En, "disk") {
		t.Errorf("admins are shown %v", troubles)
	}

	b.mu.Lock()
	b.fullFor = 0
	b.mu.Unlock()
	isMended := func() (bool, error) { return len(b.currentTroubles()) == 0, nil }
	must(t, b.Await(t.Context(), AnyJob, 30*time.Second, isMended))
	b.wantEnd(0, "a1")
}

func TestAnExpiredClaimIsStale(t *testing.T) {
	b := newBench(t, 2)
	b.add(store.PriorityForeground, "a1")
	b.lease = 50 * time.Millisecond
	late := b.claim("a1")
	<-b.Revoked(late)
	b.lease = time.Hour
	second := b.claim("a1")
	b.finish(late, "")
	b.wantEnd(0)
	b.finish(second, "")
	b.finish(second, "")
	b.wantEnd(0, "a1")
}

func TestARestartFreesClaimsAndCountsNoAttempt(t *testing.T) {
	b := newBench(t, 1)
	b.add(store.PriorityForeground, "a1")
	for range maxAttempts + 1 {
		dead, token := b, b.claim("a1")
		b = startBench(t, b.store, 1)
		dead.finish(token, "")
		if len(dead.recorded) > 0 {
			t.Fatal("a claim from before the restart was honoured")
		}
	}
	b.serve("a1")
	b.wantEnd(0, "a1")
}

func TestAJobThatKeepsKillingTheServerIsGivenUp(t *testing.T) {
	b := newBench(t, 1)
	b.add(store.PriorityForeground, "a1")
	for range maxCrashes {
		b.claim("a1")
		b = startBench(t, b.store, 1)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	go func() {
		if c, err := b.Claim(ctx); err == nil {
			t.Errorf("%q was handed out again", c.Task.Input)
		}
	}()
	must(t, b.Await(t.Context(), AnyJob, 30*time.Second, func() (bool, error) {
		faults, err := b.store.Read(t.Context()).Faults(0, 1)
		return len(faults) > 0, err
	}))
	b.wantEnd(1, "a1 the server died 20 times during this job")
}

func TestBackgroundWorkGivesWayWithoutLosingAttempts(t *testing.T) {
	for _, priority := range []store.Priority{store.PriorityCounterexample, store.PriorityGrowth, store.PriorityPreview, store.PriorityHealth} {
		b := newBench(t, 1)
		b.add(priority, "b1")
		for i := range maxAttempts + 1 {
			background := b.claim("b1")
			b.wantRevoked(background, false)
			name := fmt.Sprint("a", i)
			b.add(store.PriorityForeground, name)
			b.wantRevoked(background, true)
			b.finish(background, "interrupted")
			b.serve(name)
		}
		background := b.claim("b1")
		run := b.errand(t.Context(), "r1")
		<-b.Revoked(background)
		b.finish(background, "interrupted")
		b.serve("r1", "b1")
		must(t, <-run)
		b.wantEnd(0, "a0", "a1", "a2", "a3", "b1")
	}
}

func TestNoMoreIsInterruptedThanIsNeeded(t *testing.T) {
	b := newBench(t, 4)
	b.add(store.PriorityGrowth, "g1")
	b.add(store.PriorityRejudge, "r1")
	b.add(store.PriorityHealth, "h1")
	claims := []string{b.claim("g1"), b.claim("r1"), b.claim("h1")}
	for i, want := range [][]bool{{false, false, false}, {false, false, true}, {true, false, true}, {true, false, true}} {
		b.add(store.PriorityForeground, fmt.Sprint("a", i))
		for j, token := range claims {
			b.wantRevoked(token, want[j])
		}
	}
}

func TestIdleWorkGivesWayAndIsNotRetried(t *testing.T) {
	b := newBench(t, 1)
	result := make(chan error)
	go func() {
		_, err := b.DoIfIdle(t.Context(), 1, worker.Task{Kind: worker.Stress, Input: "s1"})
		result <- err
	}()
	stress := b.claim("s1")
	b.add(store.PriorityHealth, "h1")
	<-b.Revoked(stress)
	b.finish(stress, "interrupted")
	if err := <-result; !errors.Is(err, ErrInterrupted) {
		t.Errorf("got %v, want ErrInterrupted", err)
	}
	b.serve("h1")
	b.wantEnd(0, "h1")
}

func TestIdlenessCountsFromTheLastJob(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const quiet = 5 * time.Second
		b := newBench(t, 1)
		b.add(store.PriorityForeground, "a1")
		token := b.claim("a1")
		ctx, cancel := context.WithTimeout(t.Context(), 3*quiet)
		defer cancel()
		if b.AwaitIdle(ctx, quiet) == nil {
			t.Error("the queue was idle during a job")
		}
		before := time.Now()
		b.finish(token, "")
		must(t, b.AwaitIdle(t.Context(), quiet))
		if waited := time.Since(before); waited != quiet {
			t.Errorf("idle after %v, want %v", waited, quiet)
		}
	})
}

func TestACallerWhoLeavesFreesTheWorker(t *testing.T) {
	b := newBench(t, 1)
	ctx, leave := context.WithCancel(t.Context())
	first, second := b.errand(ctx, "a1"), b.errand(ctx, "a2")
	token := b.claim("a1")
	leave()
	if !errors.Is(<-first, context.Canceled) || !errors.Is(<-second, context.Canceled) {
		t.Error("want both runs cancelled")
	}
	b.wantRevoked(token, true)
	b.finish(token, "interrupted")
	b.add(store.PriorityHealth, "h1")
	b.serve("h1")
	b.wantEnd(0, "h1")
}

func TestClosingFinishesJudgementsAndKeepsTheRest(t *testing.T) {
	b := newBench(t, 3)
	b.add(store.PriorityForeground, "a1")
	b.add(store.PriorityHealth, "h1")
	judging, background := b.claim("a1"), b.claim("h1")
	run := b.errand(t.Context(), "r1")
	go b.Close(t.Context())
	<-b.Revoked(background)
	b.wantRevoked(judging, false)
	if _, err := b.Claim(t.Context()); !errors.Is(err, worker.ErrClosed) {
		t.Errorf("claiming gave %v, want ErrClosed", err)
	}
	b.finish(background, "interrupted")
	b.finish(judging, "")
	if err := <-run; !refusal.Is(err, refusal.Unavailable) {
		t.Errorf("a waiting run got %v, want a refusal", err)
	}
	b = startBench(t, b.store, 1)
	b.serve("h1")
	b.wantEnd(0, "h1")
}
