package diagnose

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/finding"
)

const (
	// mostProofs bounds the submissions of one search.
	mostProofs = 6
	// stockTime is for running a candidate on the made-up cases, once it has passed leastStockTried.
	stockTime       = 600 * time.Millisecond
	leastStockTried = 60
	// A repair may take this share of the time limit. A slower one might be refused on a busier day.
	safePercent = 70
)

// prove makes a candidate the repair if it passes the made-up cases and then a real submission.
// A case that it fails joins the pool, to stop others like it sooner.
func (s *sieve) prove(ctx context.Context, i int) error {
	c := s.candidates[i]
	source := s.program.ApplyTo(s.Submission.Source, c.Edit)
	tests := []func() (bool, error){
		func() (bool, error) { return s.passesStock(ctx, i) },
		func() (bool, error) { return s.isAccepted(ctx, source) },
	}
	// Where only the checked build can tell, the made-up cases rule out little.
	if s.pool.isBlind {
		slices.Reverse(tests)
	}
	for _, test := range tests {
		if passes, err := test(); err != nil || !passes {
			return err
		}
	}
	s.repaired = c.Edit
	s.repair = &Repair{Source: source, Lines: c.ChangedLines(), Change: s.program.Describe(c.Edit)}
	return nil
}

// isAccepted submits a source with a new seed, and wants it well within the time limit.
func (s *sieve) isAccepted(ctx context.Context, source string) (bool, error) {
	if len(source) > judge.MaxSourceBytes {
		return false, nil
	}
	submission := s.Submission
	submission.Source, submission.FreshSeed = source, rand.Uint64()|1
	// It may be submitted where the checked build decides, even if the original was not.
	submission.Checked = true
	s.proofs++
	report, err := s.judge.Submit(ctx, s.problem, submission, nil)
	if err != nil {
		return false, err
	}
	if report.Verdict != judge.Accepted {
		return false, s.learnFrom(ctx, report.Failure)
	}
	// What rests on memory that it never set may fail on another day.
	if slices.ContainsFunc(report.Findings, misusesMemory) {
		return false, nil
	}
	return report.Time <= s.leastTimeLimit()*safePercent/100, nil
}

func misusesMemory(found finding.Finding) bool {
	return found.Kind == finding.Memory || found.Kind == finding.Uninitialised
}

// leastTimeLimit allows for subtasks with limits of their own.
func (q *inquest) leastTimeLimit() time.Duration {
	least := q.timeLimit
	for _, group := range q.problem.Groups {
		if own := time.Duration(group.TimeMS) * time.Millisecond; own > 0 && own < q.problem.Limits.Time {
			least = min(least, time.Duration(float64(q.timeLimit)*float64(own)/float64(q.problem.Limits.Time)))
		}
	}
	return least
}

func (s *sieve) passesStock(ctx context.Context, i int) (bool, error) {
	stock, err := s.madeUpCases(ctx, stockedCases)
	if err != nil {
		return false, err
	}
	deadline := time.Now().Add(s.patience(stockTime))
	// The pool has met the first ones already.
	for at, on := range slices.Backward(stock) {
		if len(stock)-at > leastStockTried && time.Now().After(deadline) {
			break
		}
		attempt, err := s.lineup.Judge(ctx, i, on, s.timeLimit)
		if err != nil {
			return false, err
		}
		// Any solution fails a test of frequencies if it is tried often enough.
		if attempt.Verdict != judge.Accepted && !attempt.Ruling.Statistical {
			s.addTrap(on, attempt.Verdict, attempt.CPU)
			return false, nil
		}
	}
	return true, nil
}

// learnFrom takes the case that refused a submission, if it is one of the problem's own or can be read whole.
func (s *sieve) learnFrom(ctx context.Context, failure *judge.Case) error {
	if failure == nil {
		return nil
	}
	cases, err := s.judge.OwnCases(ctx, s.problem)
	if err != nil {
		return err
	}
	at := slices.IndexFunc(cases, func(on judge.TestCase) bool {
		return on.Name == failure.Name && on.Origin == failure.Origin
	})
	if at >= 0 {
		s.addTrap(cases[at], failure.Verdict, failure.Time)
		return nil
	}
	if failure.InputCut || s.problem.NoReference {
		return nil
	}
	on, err := s.judge.TypedCase(ctx, s.problem, failure.Input)
	if _, isRefused := errors.AsType[*judge.InputError](err); isRefused {
		return nil
	}
	if err != nil {
		return err
	}
	s.addTrap(on, failure.Verdict, failure.Time)
	return nil
}

// addTrap has later candidates meet a case: first if it is small, and else last.
func (q *inquest) addTrap(on judge.TestCase, verdict judge.Verdict, cpu time.Duration) {
	trap := specimen{TestCase: on, size: on.Size(q.problem), verdict: verdict, cpu: max(cpu, q.pool.startup)}
	at := len(q.pool.passing)
	if trap.size <= pooledBytes && !exceedsALimit(verdict) {
		at = 0
	}
	q.pool.passing = slices.Insert(q.pool.passing, at, trap)
}
