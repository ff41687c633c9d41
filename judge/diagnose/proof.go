package diagnose

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/internal/lang"
)

const (
	// mostProofs bounds the submissions of one search, together with the checked builds that refuse a candidate.
	mostProofs = 6
	// stockTime is for running a candidate on the made-up cases, once it has passed leastStockTried.
	// Where each starts a slow runtime, longestStockTime ends them sooner, so that the submission still has its time.
	stockTime        = 600 * time.Millisecond
	leastStockTried  = 60
	longestStockTime = 1200 * time.Millisecond
	// checkedStockTime is for running it on them again, in the checked build.
	checkedStockTime = 300 * time.Millisecond
	// A repair may take this share of the time limit. A slower one might be refused on a busier day.
	safePercent = 70
)

// prove makes a candidate the repair if it passes the made-up cases, a real submission and the checked build.
// A case that it fails joins the pool, to stop others like it sooner.
func (s *sieve) prove(ctx context.Context, i int) error {
	c := s.candidates[i]
	source := s.program.ApplyTo(s.Submission.Source, c.Edit)
	if len(source) > judge.MaxSourceBytes {
		return nil
	}
	tests := []func() (bool, error){
		func() (bool, error) { return s.passesStock(ctx, i) },
		func() (bool, error) { return s.isAccepted(ctx, source) },
		func() (bool, error) { return s.passesChecks(ctx, source) },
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
	s.repair = &Repair{Source: source, Lines: s.program.ChangedLines(c.Edit), Change: s.program.Describe(c.Edit)}
	return nil
}

// isAccepted submits a source with a new seed, and wants it well within the time limit.
func (s *sieve) isAccepted(ctx context.Context, source string) (bool, error) {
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
	stock = slices.Concat(stock, s.refuted)
	began, unlucky := time.Now(), 0
	// The pool has met the first ones already.
	for at, on := range slices.Backward(stock) {
		spent := time.Since(began)
		if spent > s.patience(longestStockTime) || len(stock)-at > leastStockTried && spent > s.patience(stockTime) {
			break
		}
		attempt, err := s.lineup.Judge(ctx, i, on, s.timeLimit)
		if err != nil {
			return false, err
		}
		if attempt.Ruling.Statistical {
			unlucky++
		} else if attempt.Verdict != judge.Accepted {
			s.addTrap(on, attempt.Verdict, attempt.CPU)
			return false, nil
		}
		// A fair solution may fail a test of frequencies once in so many tries. A biased one may pass a submission.
		if unlucky > 1 {
			return false, nil
		}
	}
	return true, nil
}

// passesChecks looks for a fault that only a few inputs show, which a submission's fresh cases may have missed.
// It shares its compile with the submission.
func (s *sieve) passesChecks(ctx context.Context, source string) (bool, error) {
	if !s.judge.HasChecks(s.Submission.Language) {
		return true, nil
	}
	solution := judge.Solution{Language: s.Submission.Language, Source: source}
	t, err := s.judge.Begin(ctx, s.guarded, solution, lang.Checked)
	if isMissing(err) {
		return true, nil
	}
	if err != nil {
		return false, err
	}
	defer t.Close()
	t.TimeLimit = checkedCaseTime
	stock, _ := s.stocks.Get(s.problem)
	began := time.Now()
	for at, on := range slices.Concat(s.refuted, stock) {
		if !t.Compiled() || at >= len(s.refuted) && time.Since(began) > s.patience(checkedStockTime) {
			break
		}
		attempt, err := t.Call(ctx, on)
		if err != nil {
			return false, err
		}
		if attempt.IsFaulty() {
			s.proofs++
			return false, nil
		}
	}
	return true, nil
}

// recall keeps the small cases that the learner has failed. One that was fresh comes back in their next submission.
func (q *inquest) recall(ctx context.Context) error {
	if q.failing.Size(q.problem) <= mostStockedBytes {
		q.refuted = append(q.refuted, q.failing)
	}
	if q.Report.Failure.Origin != judge.FromFreshSeed || q.problem.NoReference {
		return nil
	}
	fresh, isKnown, err := q.retype(ctx, q.Report.Failure)
	if isKnown {
		q.refuted = append(q.refuted, fresh)
	}
	return err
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
	if s.problem.NoReference {
		return nil
	}
	on, isKnown, err := s.retype(ctx, failure)
	if isKnown {
		s.addTrap(on, failure.Verdict, failure.Time)
	}
	return err
}

// addTrap has later candidates meet a case: first if it is small, and else last.
func (q *inquest) addTrap(on judge.TestCase, verdict judge.Verdict, cpu time.Duration) {
	trap := specimen{TestCase: on, size: on.Size(q.problem), verdict: verdict, cpu: max(cpu, q.pool.startup)}
	at := len(q.pool.passing)
	if trap.size <= pooledBytes && !verdict.ExceedsALimit() {
		at = 0
	}
	q.pool.passing = slices.Insert(q.pool.passing, at, trap)
}
