package diagnose

import (
	"context"
	"crypto/sha256"
	"slices"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
)

const (
	// smallEnough is the number of values that a person can trace by hand.
	smallEnough = 12
	// leastBudget is the time for a search after a quick verdict; a slow one earns three times its own.
	leastBudget = 2 * time.Second
	// mostBudget keeps a search and the diagnosis after it within 15 seconds.
	mostBudget = 5 * time.Second
	// hastyLimit stops a solution that hangs on some small input from using up the budget there.
	hastyLimit = 200 * time.Millisecond
)

func (s subject) beginHunt(ctx context.Context, with lang.Instrument, wanted func(judge.Attempt) bool) (*hunt, error) {
	t, err := s.judge.Begin(ctx, s.judge.Guard(s.problem), s.Submission.Solution, with)
	if err != nil {
		return nil, err
	}
	return &hunt{Trial: t, wanted: wanted, tried: map[[sha256.Size]byte]bool{}}, nil
}

func canMakeUpInputs(p *problem.Problem) bool {
	return !p.NoReference && (len(p.Plans) > 0 || p.Bounds != nil)
}

// within runs a phase of a hunt until a deadline.
func within(ctx context.Context, deadline time.Time, phase func(context.Context)) {
	ctx, cancel := context.WithDeadline(ctx, deadline)
	defer cancel()
	phase(ctx)
}

// Counterexample looks for a small input on which s fails as it did in report,
// for three times report.Elapsed, but from two to five seconds. It returns nil when there is none
// to show, as for code that is only slow.
func (c *Clinic) Counterexample(ctx context.Context, p *problem.Problem, s judge.Submission, report judge.Report) (*judge.Case, error) {
	return c.admit(p, s, report).counterexample(ctx)
}

// GeneratedCounterexample is Counterexample for a reader who may not see the hidden tests.
// It never starts from one of them, and never returns one that was stored or added.
func (c *Clinic) GeneratedCounterexample(ctx context.Context, p *problem.Problem, s judge.Submission,
	report judge.Report,
) (*judge.Case, error) {
	discreet := c.admit(p, s, report)
	discreet.KeepSecrets = true
	return discreet.counterexample(ctx)
}

func (s subject) counterexample(ctx context.Context) (*judge.Case, error) {
	failure := s.Report.Failure
	if failure != nil && failure.Verdict.ExceedsALimit() {
		return s.runaway(ctx)
	}
	if failure == nil || !isWrongOrCrash(failure.Verdict) || !canMakeUpInputs(s.problem) {
		return nil, nil
	}
	began, budget := time.Now(), min(max(leastBudget, 3*s.Report.Elapsed), s.patience(mostBudget))
	at := func(percent time.Duration) time.Time { return began.Add(budget * percent / 100) }
	// The hunt is on the build that found the failure.
	with, wanted := lang.Plain, sameKindAs(failure.Verdict, failure.Statistical)
	if failure.Checked && s.judge.HasChecks(s.Submission.Language) {
		with, wanted = lang.Checked, judge.Attempt.IsFaulty
	}
	h, err := s.beginHunt(ctx, with, wanted)
	if err != nil {
		return nil, err
	}
	defer h.Close()
	h.TimeLimit = min(h.TimeLimit, max(hastyLimit, 3*failure.Time))
	start, known, err := s.startOfHunt(ctx, h)
	if err != nil {
		return nil, err
	}

	if known {
		within(ctx, at(85), func(ctx context.Context) { h.try(ctx, start) })
	}
	// Shrinking keeps to the mistake that the verdict showed, so it goes first; but it
	// can end in a large input from which nothing can be dropped, and then a search does better.
	within(ctx, at(35), h.shrink)
	r := gen.New(1)
	within(ctx, at(70), func(ctx context.Context) {
		for !failure.Statistical && (!h.found || h.size.Values > smallEnough) && h.search(ctx, r, func() int { return r.Between(1, smallEnough) }) {
			h.shrink(ctx)
		}
	})
	// The rest of the budget is left for the queue and the store.
	within(ctx, at(85), h.shrink)
	return h.report(ctx)
}

// startOfHunt is the failed input, if the hunt may start from it. It also tells the hunt what it must avoid.
func (s subject) startOfHunt(ctx context.Context, h *hunt) (start value.Input, known bool, err error) {
	start, known, err = s.failedInput(ctx)
	if err != nil || !s.KeepSecrets {
		return start, known, err
	}
	h.avoided, err = s.secrets(ctx)
	return start, known && !isHidden(s.Report.Failure), err
}

func isWrongOrCrash(v judge.Verdict) bool { return v == judge.WrongAnswer || v == judge.RuntimeError }

func isHidden(failure *judge.Case) bool {
	return failure.Origin != judge.FromExample && failure.Origin != judge.FromFreshSeed
}

// failedInput recovers the whole input of a failure. It is unknown if it was cut and its test has since gone.
func (s subject) failedInput(ctx context.Context) (in value.Input, known bool, err error) {
	p, failure := s.problem, s.Report.Failure
	text := failure.Input
	if failure.InputCut {
		own, err := s.judge.OwnCases(ctx, p)
		if err != nil {
			return in, false, err
		}
		if i := slices.IndexFunc(own, func(c judge.TestCase) bool { return c.Name == failure.Name }); i >= 0 {
			in, _, err = own[i].Decode(p)
			return in, true, err
		}
		i := slices.IndexFunc(s.Submission.Extra, func(t judge.Test) bool { return t.Name == failure.Name })
		if i < 0 {
			return in, false, nil
		}
		text = s.Submission.Extra[i].Input
	}
	in, err = p.Signature.ParseInput(text)
	return in, true, err
}

// Stress tries new seeds on an accepted solution for about budget, and returns
// a wrong answer or a crash, shrunk, or nil. It ignores statistical failures,
// which any solution shows if it is tried often enough.
func (c *Clinic) Stress(ctx context.Context, p *problem.Problem, s judge.Solution, seed uint64, budget time.Duration) (*judge.Case, error) {
	if !canMakeUpInputs(p) {
		return nil, nil
	}
	isFailure := func(r judge.Attempt) bool { return !r.Ruling.Statistical && isWrongOrCrash(r.Verdict) }
	h, err := c.admit(p, judge.Submission{Solution: s}, judge.Report{}).beginHunt(ctx, lang.Plain, isFailure)
	if err != nil {
		return nil, err
	}
	defer h.Close()
	r := gen.New(seed)
	within(ctx, time.Now().Add(budget), func(ctx context.Context) {
		h.search(ctx, r, func() int { return r.Between(1, gen.Pick(r, 5, 10, 10, 30, 30, 300)) })
	})
	h.wanted = sameKindAs(h.best.Verdict, false)
	within(ctx, time.Now().Add(leastBudget), h.shrink)
	return h.report(ctx)
}
