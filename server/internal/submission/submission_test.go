package submission

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/builtin"
	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/queue"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
)

const slug = "p"

// desk is the rules over a real store and queue. The test plays the workers, so it decides each outcome and its moment.
type desk struct {
	*Service
	t     testing.TB
	users []access.Viewer
	admin access.Viewer
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newDesk(t testing.TB, users int) desk {
	j := judgetest.New(t)
	judgetest.Need(t, j, "python")
	db, err := store.Open(t.Context(), t.TempDir())
	must(t, err)
	t.Cleanup(func() { must(t, db.Close()) })
	jobs, err := queue.Open(t.Context(), db, 4, slog.New(slog.DiscardHandler))
	must(t, err)
	code := problem.Function(problem.Spec{Reference: func(n int) int { return n }})
	only := problemtest.Make(slug, "difficulty = 'easy'\nsignature = 'int same(int n)'", code)
	problems, err := catalog.Open(t.Context(), db, nil, jobs, j, builtin.Library{only})
	must(t, err)
	d := desk{Service: New(db, jobs, problems, false), t: t, admin: access.Viewer{ID: 1, Admin: true}}
	must(t, db.Write(t.Context(), func(tx store.Tx) (err error) {
		for i := range users {
			user := store.User{NameKey: fmt.Sprint(i)}
			err = errors.Join(err, tx.AddUser(&user))
			d.users = append(d.users, access.Viewer{ID: user.ID})
		}
		return err
	}))
	return d
}

func python(source string) judge.Solution { return judge.Solution{Language: "python", Source: source} }

func (d desk) submit(user int) int64 {
	d.t.Helper()
	summary, err := d.Submit(d.t.Context(), d.users[user], slug, python("pass"))
	must(d.t, err)
	return summary.ID
}

func (d desk) claim(kind worker.Kind) worker.Claim {
	d.t.Helper()
	ctx, cancel := context.WithTimeout(d.t.Context(), 30*time.Second)
	defer cancel()
	c, err := d.queue.Claim(ctx)
	if err != nil || c.Task.Kind != kind {
		d.t.Fatalf("claimed %q (%v), want %q", c.Task.Kind, err, kind)
	}
	return c
}

func (d desk) finish(c worker.Claim, outcome worker.Outcome) {
	d.t.Helper()
	must(d.t, d.queue.Finish(d.t.Context(), c.Token, outcome))
}

func verdict(v judge.Verdict) worker.Outcome { return worker.Outcome{Report: judge.Report{Verdict: v}} }

func (d desk) want(id int64, status Status, verdict judge.Verdict) {
	d.t.Helper()
	got, err := d.Get(d.t.Context(), d.admin, id, 0)
	if err != nil || got.Status != status || got.Verdict != verdict {
		d.t.Fatalf("submission %d is %s %s (%v), want %s %s", id, got.Status, got.Verdict, err, status, verdict)
	}
}

func (d desk) wantCounts(judged, accepted, solvers int64) {
	d.t.Helper()
	got, err := d.catalog.Problem(d.t.Context(), d.admin, slug)
	if err != nil || got.Judged != judged || got.Accepted != accepted || got.Solvers != solvers {
		d.t.Errorf("the counts are %d, %d, %d (%v), want %d, %d, %d", got.Judged, got.Accepted, got.Solvers, err, judged, accepted, solvers)
	}
}

func TestARejudgeDiscardsAJudgementInHand(t *testing.T) {
	d := newDesk(t, 1)
	id := d.submit(0)
	onOldTests := d.claim(worker.Judge)
	d.want(id, Judging, "")
	must(t, d.RejudgeOne(t.Context(), d.admin, id))
	d.finish(onOldTests, verdict(judge.Accepted))
	d.want(id, Queued, "")
	d.finish(d.claim(worker.Judge), verdict(judge.TimeLimitExceeded))
	d.want(id, Done, judge.TimeLimitExceeded)
	d.wantCounts(1, 0, 0)
}

func TestAFailedRejudgeTakesNoSolveAway(t *testing.T) {
	d := newDesk(t, 1)
	id := d.submit(0)
	d.finish(d.claim(worker.Judge), verdict(judge.Accepted))
	must(t, d.RejudgeOne(t.Context(), d.admin, id))
	for range 3 {
		d.finish(d.claim(worker.Judge), worker.Outcome{Failure: "broken"})
	}
	d.want(id, Done, judge.Accepted)
	d.wantCounts(1, 1, 1)
}

func TestFailedFreshTestsFollowTheirUserForward(t *testing.T) {
	d := newDesk(t, 2)
	judgeNext := func(wantTests int, outcome worker.Outcome) worker.Task {
		t.Helper()
		c := d.claim(worker.Judge)
		if len(c.Task.Tests) != wantTests || c.Task.Seed == 0 {
			t.Fatalf("the task has %d tests and seed %d, want %d and a seed", len(c.Task.Tests), c.Task.Seed, wantTests)
		}
		d.finish(c, outcome)
		return c.Task
	}
	failing := func(input int) worker.Outcome {
		return worker.Outcome{Report: judge.Report{Verdict: judge.WrongAnswer}, Candidate: &worker.Candidate{Input: fmt.Sprint(input)}}
	}
	earlier := d.submit(0)
	judgeNext(0, verdict(judge.Accepted))
	failed := d.submit(0)
	first := judgeNext(0, failing(0))
	d.submit(1)
	other := judgeNext(0, verdict(judge.Accepted))
	d.finish(d.claim(worker.Counterexample), worker.Outcome{})

	must(t, d.RejudgeOne(t.Context(), d.admin, earlier))
	judgeNext(0, verdict(judge.Accepted))
	must(t, d.RejudgeOne(t.Context(), d.admin, failed))
	if again := judgeNext(1, failing(0)); again.Seed != first.Seed || other.Seed == first.Seed {
		t.Errorf("the seeds are %d, then %d on a rejudge and %d for another, want it kept and unique", first.Seed, again.Seed, other.Seed)
	}
	for i := 1; i <= keptFreshTests+2; i++ {
		d.submit(0)
		judgeNext(min(i, keptFreshTests), failing(i))
	}
}

func TestAfterARejudgeACounterexampleIsSoughtOnRequest(t *testing.T) {
	d := newDesk(t, 1)
	id := d.submit(0)
	ask := func(want string) {
		t.Helper()
		found, ready, err := d.Counterexample(t.Context(), d.users[0], id, 0)
		if err != nil || ready != (want != "") || found.Input != want {
			t.Fatalf("got %q, ready %t (%v), want %q", found.Input, ready, err, want)
		}
	}
	ask("")
	d.finish(d.claim(worker.Judge), verdict(judge.WrongAnswer))
	d.finish(d.claim(worker.Counterexample), worker.Outcome{Found: &judge.Case{Input: "first"}})
	ask("first")

	must(t, d.RejudgeOne(t.Context(), d.admin, id))
	d.finish(d.claim(worker.Judge), verdict(judge.RuntimeError))
	if jobs, err := d.store.Read(t.Context()).WaitingJobs(store.JobFilter{}, 1); len(jobs) > 0 || err != nil {
		t.Fatalf("a rejudge queued %v (%v), want nothing", jobs, err)
	}
	ask("")
	for range 3 {
		d.finish(d.claim(worker.Counterexample), worker.Outcome{Failure: "broken"})
	}
	if _, _, err := d.Counterexample(t.Context(), d.users[0], id, 0); !refusal.Is(err, refusal.NotFound) {
		t.Errorf("a search that failed gave %v, want NotFound", err)
	}
	d.want(id, Done, judge.RuntimeError)
}

func TestWatchFollowsEachStage(t *testing.T) {
	d := newDesk(t, 1)
	id := d.submit(0)
	var c worker.Claim
	steps := []struct {
		seen string
		then func()
	}{
		{"queued 0/0 ", func() { c = d.claim(worker.Judge) }},
		{"judging 0/0 ", func() { d.queue.Progress(c.Token, judge.Progress{TestsPassed: 3, TestsTotal: 9}) }},
		{"judging 3/9 ", func() {
			d.finish(c, worker.Outcome{Report: judge.Report{Verdict: judge.Accepted, TestsPassed: 9, TestsTotal: 9}})
		}},
		{"done 9/9 AC", func() {}},
	}
	must(t, d.Watch(t.Context(), d.users[0], id, func(s Submission) error {
		if got := fmt.Sprintf("%s %d/%d %s", s.Status, s.TestsPassed, s.TestsTotal, s.Verdict); got != steps[0].seen {
			return fmt.Errorf("saw %q, want %q", got, steps[0].seen)
		}
		steps[0].then()
		steps = steps[1:]
		return nil
	}))
	if len(steps) > 0 {
		t.Errorf("the watch ended before %q", steps[0].seen)
	}
}

// crowd has every user submit at once, and returns the ids.
func (d desk) crowd(each int, source string) []int64 {
	ids := make([]int64, len(d.users)*each)
	var group sync.WaitGroup
	for i, user := range d.users {
		group.Go(func() {
			for n := range each {
				summary, err := d.Submit(d.t.Context(), user, slug, python(source))
				if err != nil {
					d.t.Error(err)
				}
				ids[i*each+n] = summary.ID
			}
		})
	}
	group.Wait()
	return ids
}

func (d desk) awaitAll(ids []int64) {
	for _, id := range ids {
		if got, err := d.Get(d.t.Context(), d.admin, id, time.Minute); err != nil || got.Verdict != judge.Accepted {
			d.t.Fatalf("submission %d is %s %s (%v), want AC", id, got.Status, got.Verdict, err)
		}
	}
}

func TestARejudgeOfAThousandBesideTwoHundredUsers(t *testing.T) {
	d := newDesk(t, 200)
	var judged atomic.Int64
	// While the gate is shut, a worker that takes a rejudge is stuck with it.
	var gate sync.RWMutex
	var workers sync.WaitGroup
	work := func() {
		for {
			c, err := d.queue.Claim(t.Context())
			if err != nil {
				return
			}
			if c.Task.Solution.Source == "old" {
				gate.RLock()
				gate.RUnlock() //nolint:staticcheck // Passing the gate is all.
			}
			judged.Add(1)
			if err := d.queue.Finish(t.Context(), c.Token, verdict(judge.Accepted)); err != nil {
				t.Error(err)
			}
		}
	}
	defer workers.Wait()
	defer d.queue.Close(t.Context())
	workers.Go(work)
	workers.Go(work)
	old := d.crowd(5, "old")
	d.awaitAll(old)

	gate.Lock()
	queued, err := d.Rejudge(t.Context(), d.admin, slug)
	must(t, err)
	ahead := d.crowd(1, "new")
	workers.Go(work)
	d.awaitAll(ahead)
	gate.Unlock()
	d.awaitAll(append(d.crowd(2, "new"), old...))

	d.wantCounts(1600, 1600, 200)
	if queued != 1000 || judged.Load() != 2600 {
		t.Errorf("%d were queued again and %d judged in all, want 1000 and 2600", queued, judged.Load())
	}
}

// BenchmarkRoundTrip is what the store and the queue add to a verdict, beside one bare durable commit.
func BenchmarkRoundTrip(b *testing.B) {
	d := newDesk(b, 1)
	b.Run("bare commit", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			must(b, d.store.Write(b.Context(), func(tx store.Tx) error { return tx.SetSetting("n", fmt.Sprint(i)) }))
		}
	})
	b.Run("submit to verdict", func(b *testing.B) {
		for b.Loop() {
			id := d.submit(0)
			d.finish(d.claim(worker.Judge), verdict(judge.Accepted))
			d.want(id, Done, judge.Accepted)
		}
	})
}
