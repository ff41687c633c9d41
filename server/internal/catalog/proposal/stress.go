package proposal

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"time"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/queue"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/site/audit"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// The time in each hour that one idle worker may spend on stress.
const (
	defaultStressBudget = time.Minute
	MaxStressBudget     = time.Hour
)

const (
	stressSetting = "stress_budget"
	stressRound   = 2 * time.Second
	// maxStressRounds for each submission lets a site that nobody is using come to rest.
	maxStressRounds = 5
	// troubleRest follows a failure of the store.
	troubleRest = time.Minute

	budgetChanged queue.Topic = "stress budget"
)

// StressBudget is the time for stress as an admin sets it.
type StressBudget struct {
	Seconds *int `json:"seconds_per_hour" form:"seconds" doc:"From 0, which turns stress off, to 3600."`
}

// StressBudget returns the time in each hour that goes to stress; zero means that it is off.
func (s *Service) StressBudget(ctx context.Context, viewer access.Viewer) (time.Duration, error) {
	if err := viewer.RequireAdmin(); err != nil {
		return 0, err
	}
	return s.storedBudget(ctx)
}

// SetStressBudget stores a budget, from zero to MaxStressBudget.
func (s *Service) SetStressBudget(ctx context.Context, viewer access.Viewer, asked StressBudget) error {
	if err := viewer.RequireAdmin(); err != nil {
		return err
	}
	if asked.Seconds == nil {
		return refusal.New(refusal.Invalid, "seconds_per_hour is missing", "缺少 seconds_per_hour").At("seconds_per_hour")
	}
	const most = int(MaxStressBudget / time.Second)
	if *asked.Seconds < 0 || *asked.Seconds > most {
		return refusal.New(refusal.Invalid,
			"the stress budget must be a whole number of seconds from 0 (off) to %d in each hour",
			"对拍预算须为每小时 0（关闭）到 %d 之间的整数秒", most).At("seconds_per_hour")
	}
	budget := time.Duration(*asked.Seconds) * time.Second
	defer s.queue.Announce(budgetChanged)
	return s.store.Write(ctx, func(tx store.Tx) error {
		if err := tx.SetSetting(stressSetting, budget.String()); err != nil {
			return err
		}
		return audit.Record(tx, viewer, audit.Setting, "", phrase.New("set the stress budget to %d s in each hour", "将对拍预算设为每小时 %d 秒", budget/time.Second))
	})
}

func (s *Service) storedBudget(ctx context.Context) (time.Duration, error) {
	text, found, err := s.store.Read(ctx).Setting(stressSetting)
	if !found {
		return defaultStressBudget, err
	}
	budget, err := time.ParseDuration(text)
	if err != nil {
		return 0, fmt.Errorf("reading the stress budget: %w", err)
	}
	return budget, nil
}

// Stress tries new seeds on accepted submissions until ctx ends. A round starts only
// once the workers have been idle for quiet, and gives way to any other work.
func (s *Service) Stress(ctx context.Context, quiet time.Duration, logger *slog.Logger) {
	changed, unsubscribe := s.queue.Subscribe(budgetChanged)
	defer unsubscribe()
	finished, unsubscribe := s.queue.Subscribe(queue.AnyJob)
	defer unsubscribe()
	for s.queue.AwaitIdle(ctx, quiet) == nil {
		rest, err := s.stressOnce(ctx)
		if err != nil && ctx.Err() == nil {
			logger.Error("stressing a submission", "error", err)
			rest = troubleRest
		}
		// With nothing to stress, only a new verdict or a new budget can change that.
		rested, newVerdict := time.After(rest), finished
		if rest == 0 {
			rested = nil
		} else {
			newVerdict = nil
		}
		select {
		case <-rested:
		case <-newVerdict:
		case <-changed:
		case <-ctx.Done():
		}
	}
}

// stressOnce returns the rest that keeps the round within the budget, or zero if there was no round.
func (s *Service) stressOnce(ctx context.Context) (rest time.Duration, err error) {
	budget, err := s.storedBudget(ctx)
	if err != nil || budget == 0 {
		return 0, err
	}
	q := s.store.Read(ctx)
	target, found, err := q.NextStressTarget(maxStressRounds)
	if !found {
		return 0, err
	}
	sent, err := q.Submission(target.SubmissionID)
	if err != nil {
		return 0, err
	}
	start := time.Now()
	outcome, err := s.queue.DoIfIdle(ctx, sent.ID, worker.Task{
		Kind: worker.Stress, Problem: sent.Problem, Solution: sent.Solution(), Seed: rand.Uint64(), Budget: min(stressRound, budget),
	})
	rest = restAfter(time.Since(start), budget)
	if errors.Is(err, queue.ErrInterrupted) {
		return rest, nil
	}
	if err != nil {
		return 0, err
	}
	target.StressRounds++
	if outcome.Found != nil || outcome.Failure != "" {
		target.StressRounds = maxStressRounds // more rounds would only say the same
	}
	return rest, s.store.Write(ctx, func(tx store.Tx) error {
		if err := tx.SetStressRounds(target); err != nil {
			return err
		}
		return Gather(tx, FromStress, store.Summary{ID: sent.ID, UserID: sent.UserID, Problem: sent.Problem}, outcome.Candidate)
	})
}

// restAfter is never zero.
func restAfter(spent, budgetPerHour time.Duration) time.Duration {
	return max(time.Duration(float64(spent)*(float64(time.Hour)/float64(budgetPerHour)-1)), time.Millisecond)
}
