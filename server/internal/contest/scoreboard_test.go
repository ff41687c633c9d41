package contest

import (
	"fmt"
	"reflect"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// arena is a contest on a real store, whose verdicts the test gives. It has run for an hour, and froze ten minutes ago.
type arena struct {
	testing.TB
	db      *store.Store
	service *Service
	row     store.Contest
}

func newArena(t testing.TB, contestants int) arena {
	t.Helper()
	db, err := store.Open(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	start := db.Now().Add(-time.Hour)
	a := arena{TB: t, db: db, service: New(Parts{Store: db}), row: store.Contest{
		OwnerID: 1, Rules: string(ICPC), PenaltyMinutes: 20, StartsAt: start, FreezesAt: start.Add(50 * time.Minute), EndsAt: start.Add(2 * time.Hour),
	}}
	a.write(func(tx store.Tx) {
		for i := range contestants {
			name := fmt.Sprint("user", i+1)
			a.must(tx.AddUser(&store.User{Name: name, NameKey: name}))
		}
		_, err := tx.AddBuiltIn("sum", "sum", 1)
		a.must(err)
		a.must(tx.AddContest(&a.row))
		a.must(tx.SetContestProblems(a.row.ID, []string{"sum"}))
		for i := range contestants {
			a.must(tx.PutContestant(a.row.ID, int64(i+1), 0, 0))
		}
	})
	return a
}

// must panics, as it may be called on the store's own goroutine.
func (arena) must(err error) {
	if err != nil {
		panic(err)
	}
}

func (a arena) write(change func(store.Tx)) {
	a.must(a.db.WriteRelaxed(a.Context(), func(tx store.Tx) error { change(tx); return nil }))
}

func (a arena) submit(userID int64, minute time.Duration) int64 {
	sent := store.Submission{UserID: userID, Problem: "sum", CreatedAt: a.row.StartsAt.Add(minute * time.Minute)}
	a.write(func(tx store.Tx) {
		a.must(tx.AddSubmission(&sent))
		a.must(tx.AddContestSubmission(a.row.ID, sent, false))
	})
	return sent.ID
}

func (a arena) judge(id int64, verdict judge.Verdict) {
	a.write(func(tx store.Tx) {
		before, _, err := tx.Summary(id)
		a.must(err)
		a.must(tx.AddJudgement(before, 1, judge.Report{Verdict: verdict}))
	})
}

func (a arena) seenBy(viewer access.Viewer) Contest {
	c, err := a.service.Get(a.Context(), viewer, a.row.ID)
	a.must(err)
	return c
}

func (a arena) board(viewer access.Viewer) Scoreboard {
	board, err := a.service.Scoreboard(a.Context(), a.seenBy(viewer), viewer.Admin)
	a.must(err)
	return board
}

func TestViewersShareOneScoreboardThatFollowsChanges(t *testing.T) {
	a := newArena(t, 3)
	early, late := a.submit(3, 5), a.submit(2, 9)
	first := a.board(access.Viewer{})
	if again := a.board(access.Viewer{ID: 2}); &again.Rows[0] != &first.Rows[0] {
		t.Error("a second viewer had the scoreboard computed again")
	}
	for _, step := range []struct {
		change func()
		want   string
	}{
		// The order and the time of judging count for nothing, and a failure of the judge takes nothing away.
		{func() { a.judge(late, "AC") }, "[1 user2 1 9 2 user1 0 0 2 user3 0 0]"},
		{func() { a.judge(early, "AC") }, "[1 user3 1 5 2 user2 1 9 3 user1 0 0]"},
		{func() { a.judge(early, "JE") }, "[1 user3 1 5 2 user2 1 9 3 user1 0 0]"},
		{func() { a.judge(early, "WA"); a.judge(a.submit(3, 10), "AC") }, "[1 user2 1 9 2 user3 1 30 3 user1 0 0]"},
		{func() { a.write(func(tx store.Tx) { a.must(tx.SetDisabled(2, true)) }) }, "[1 user3 1 30 2 user1 0 0]"},
	} {
		step.change()
		got := a.board(access.Viewer{})
		if text := fmt.Sprint(standings(got.Rows)); text != step.want {
			t.Fatalf("got %s, want %s", text, step.want)
		}
		afresh := a
		afresh.service = New(Parts{Store: a.db})
		if want := afresh.board(access.Viewer{}); !reflect.DeepEqual(got, want) {
			t.Fatalf("got %+v, but a new server has %+v", got, want)
		}
	}
}

func TestAFrozenVerdictWakesNobodyElse(t *testing.T) {
	a := newArena(t, 2)
	frozen := a.submit(1, 55)
	tokens := func() (all [4]string) {
		for i, viewer := range []access.Viewer{{}, {ID: 2}, {ID: 1}, access.Operator()} {
			watch := map[bool]Watch{false: WatchPublic, true: WatchUnfrozen}[viewer.Admin]
			pulse, err := a.service.Pulse(t.Context(), a.seenBy(viewer), watch)
			a.must(err)
			all[i] = pulse.Token
		}
		return all
	}
	before := tokens()
	a.judge(frozen, "AC")
	for i, after := range tokens() {
		if changed, want := after != before[i], i >= 2; changed != want {
			t.Errorf("of a visitor, a rival, the author and a manager, the token of number %d changed: %t", i+1, changed)
		}
	}
}

func TestAVirtualContestantMeetsTheScoreboardOfTheirMinute(t *testing.T) {
	a := newArena(t, 3)
	a.judge(a.submit(1, 5), "AC")
	a.judge(a.submit(2, 55), "AC")
	a.row.ThawedAt = a.db.Now()
	for elapsed, want := range map[time.Duration]string{
		4 * time.Minute:  "[1 user3 0 0 1 user1 0 0 1 user2 0 0] false",
		20 * time.Minute: "[1 user1 1 5 2 user3 0 0 2 user2 0 0] false",
		70 * time.Minute: "[1 user1 1 5 2 user3 0 0 2 user2 0 0] true",
		3 * time.Hour:    "[1 user1 1 5 2 user2 1 55 3 user3 0 0] false",
	} {
		a.write(func(tx store.Tx) {
			a.must(tx.SetContest(a.row))
			a.must(tx.PutContestant(a.row.ID, 3, a.db.Now().Add(-elapsed), a.db.Now().Add(2*time.Hour-elapsed)))
		})
		viewer := access.Viewer{ID: 3, Name: "user3"}
		c := a.seenBy(viewer)
		// The clock is the test's, however slow the machine is.
		c.now = c.row.VirtualStartsAt.Add(elapsed)
		board, err := a.service.Scoreboard(t.Context(), c, false)
		if got := fmt.Sprint(standings(board.Rows), " ", board.Frozen); got != want || err != nil {
			t.Errorf("after %v: got %s (%v), want %s", elapsed, got, err, want)
		}
	}
}

// BenchmarkServedScoreboard is what a request costs, store included, with 2,000 contestants and 50,000 submissions.
func BenchmarkServedScoreboard(b *testing.B) {
	a := newArena(b, 2000)
	for i := range 50_000 {
		a.submit(int64(1+i%2000), time.Duration(i/1000))
	}
	a.board(access.Viewer{})
	b.Run("unchanged", func(b *testing.B) {
		for b.Loop() {
			a.board(access.Viewer{})
		}
	})
	b.Run("after a verdict", func(b *testing.B) {
		for b.Loop() {
			a.judge(1, "WA")
			a.board(access.Viewer{})
		}
	})
}
