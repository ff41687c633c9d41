package proposal

import (
	"context"
	"log/slog"
	"testing"
	"testing/synctest"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/queue"
	"github.com/duipai-oj/duipai/server/internal/store"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func addAccepted(tx store.Tx) error {
	user := store.User{Name: "mei", NameKey: "mei"}
	if err := tx.AddUser(&user); err != nil {
		return err
	}
	if _, err := tx.AddBuiltIn("sum", "sum", 1); err != nil {
		return err
	}
	sent := store.Submission{UserID: user.ID, Problem: "sum", Language: "python"}
	if err := tx.AddSubmission(&sent); err != nil {
		return err
	}
	summary := store.Summary{ID: sent.ID, UserID: user.ID, Problem: sent.Problem}
	return tx.AddJudgement(summary, 1, judge.Report{Verdict: judge.Accepted})
}

// roundsIn plays a worker that uses all of each round's time and finds nothing.
func roundsIn(t *testing.T, jobs *queue.Queue, span time.Duration) int {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), span)
	defer cancel()
	for rounds := 0; ; rounds++ {
		claim, err := jobs.Claim(ctx)
		if ctx.Err() != nil {
			return rounds
		}
		must(t, err)
		time.Sleep(claim.Task.Budget)
		must(t, jobs.Finish(t.Context(), claim.Token, worker.Outcome{}))
	}
}

func TestStressKeepsToItsBudget(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		logger := slog.New(slog.NewTextHandler(t.Output(), nil))
		db, err := store.Open(t.Context(), t.TempDir())
		must(t, err)
		t.Cleanup(func() { must(t, db.Close()) })
		must(t, db.Write(t.Context(), addAccepted))
		jobs, err := queue.Open(t.Context(), db, 1, logger)
		must(t, err)
		s := New(db, jobs, nil, false)
		must(t, s.SetStressBudget(t.Context(), access.Operator(), StressBudget{new(0)}))
		go s.Stress(t.Context(), time.Second, logger)

		for _, c := range []struct {
			budget time.Duration
			rounds int
		}{
			{0, 0},
			{2 * stressRound, 2},
			{0, 0},
			{MaxStressBudget, maxStressRounds - 2},
		} {
			must(t, s.SetStressBudget(t.Context(), access.Operator(), StressBudget{new(int(c.budget.Seconds()))}))
			// The next hour's first round is due at the very moment that this one ends.
			if rounds := roundsIn(t, jobs, time.Hour-time.Millisecond); rounds != c.rounds {
				t.Errorf("an hour with a budget of %v had %d rounds, want %d", c.budget, rounds, c.rounds)
			}
		}
	})
}
