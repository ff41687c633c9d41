package judge

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/runner"
	"github.com/duipai-oj/duipai/judge/internal/wire"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
)

// A checked build is many times slower than the plain one. It takes the cases from small to large, and gets less CPU
// time for those that are not tiny. Running out of it decides nothing.
const (
	tinyCaseBytes  = 1 << 10
	tinyCasesTime  = 400 * time.Millisecond
	smallCaseBytes = 16 << 10
	smallCasesTime = 100 * time.Millisecond
	// failureTime is for the case that the plain build has failed, whatever its size.
	failureTime = 400 * time.Millisecond
	// These bound the generated cases, and the fresh ones. A whole program takes four times as long to start.
	mostGeneratedCalls = 32
	mostGeneratedRuns  = 12
)

// checks is the checked build's part in one verdict.
type checks struct {
	// finish does the work, or waits for it. It must be called before any field below is used.
	finish func()
	stop   func()
	// trial is nil if there is no checked build.
	trial *Trial
	// seen has what each case that was tried has shown, by its input.
	seen map[string][]lang.Sighting
	// passed has the cases that have been let pass.
	passed []TestCase
	// areKnown makes review consult seen for each case, and hasFailed says that it has met a failure.
	areKnown, hasFailed bool
}

func noChecks() *checks { return &checks{finish: func() {}, seen: map[string][]lang.Sighting{}} }

// beginChecks tries small cases on a checked build if one is wanted, beside the plain build when a core is free.
// The result must be closed.
func (j *Judge) beginChecks(
	ctx context.Context, p *problem.Problem, s Solution, cases []TestCase, wanted bool,
) *checks {
	c := noChecks()
	busy := j.busy.Add(1)
	c.stop = func() { j.busy.Add(-1) }
	if !wanted || !j.HasChecks(s.Language) {
		return c
	}
	if busy >= int64(runtime.GOMAXPROCS(0)) {
		c.finish = sync.OnceFunc(func() { j.check(ctx, c, p, s, cases) })
		return c
	}
	// The pauses are those of the plain build's goroutine.
	beside, cancel := context.WithCancel(context.WithValue(ctx, pauseKey{}, nil))
	var working sync.WaitGroup
	j.busy.Add(1)
	working.Go(func() {
		defer j.busy.Add(-1)
		j.check(beside, c, p, s, cases)
	})
	c.finish = working.Wait
	c.stop = func() {
		cancel()
		working.Wait()
		j.busy.Add(-1)
	}
	return c
}

func (c *checks) close() {
	c.stop()
	if c.trial != nil {
		c.trial.Close()
	}
}

// check leaves the verdict to the plain build if anything goes wrong.
func (j *Judge) check(ctx context.Context, c *checks, p *problem.Problem, s Solution, cases []TestCase) {
	t, err := j.begin(ctx, p, s, nil, lang.Checked)
	if err == nil && t.Compiled() {
		c.trial = t
		err = c.trySmall(ctx, cases)
	}
	_, isRefusal := errors.AsType[*InputError](err)
	if err != nil && !isRefusal && ctx.Err() == nil {
		j.logger.Warn("a checked build has failed", "problem", p.Slug, "language", s.Language, "error", err)
	}
}

// smallCases has the tiny ones first, in their order. Where many were generated, it has some from end to end.
func smallCases(p *problem.Problem, cases []TestCase) []TestCase {
	most := mostGeneratedCalls
	if p.Signature.IsStreams() {
		most = mostGeneratedRuns
	}
	cases = slices.DeleteFunc(slices.Clone(cases), func(on TestCase) bool { return on.Size(p) > smallCaseBytes })
	total := map[Origin]int{}
	for _, on := range cases {
		total[on.Origin]++
	}
	var small []TestCase
	passed := map[Origin]int{}
	for _, on := range cases {
		isGenerated := on.Origin == FromGenerator || on.Origin == FromFreshSeed
		if !isGenerated || passed[on.Origin]*most%total[on.Origin] < most {
			small = append(small, on)
		}
		passed[on.Origin]++
	}
	slices.SortStableFunc(small, func(a, b TestCase) int {
		return cmp.Compare(max(a.Size(p), tinyCaseBytes), max(b.Size(p), tinyCaseBytes))
	})
	return small
}

func (c *checks) trySmall(ctx context.Context, cases []TestCase) error {
	p := c.trial.Problem
	var spent time.Duration
	for _, on := range smallCases(p, cases) {
		left := tinyCasesTime - spent
		if on.Size(p) > tinyCaseBytes {
			left = smallCasesTime - spent
		}
		if left <= 0 {
			break
		}
		r, err := c.try(ctx, on, left)
		if err != nil || r.Verdict.ExceedsALimit() {
			return err
		}
		spent += r.CPU
	}
	return nil
}

func (c *checks) try(ctx context.Context, on TestCase, limit time.Duration) (Attempt, error) {
	c.trial.TimeLimit = limit
	r, err := c.trial.Call(ctx, on)
	if err == nil {
		c.seen[string(on.Input)] = r.sightings()
	}
	return r, err
}

func (c *checks) isFaulty(on TestCase) bool {
	seen := c.seen[string(on.Input)]
	return len(seen) > 0 && seen[0].Definite
}

// review gives a case of the plain build the verdict and the findings that the checks add.
func (c *checks) review(ctx context.Context, r Attempt) Attempt {
	if r.Verdict == Accepted && (!c.areKnown || !c.isFaulty(r.TestCase)) {
		c.passed = append(c.passed, r.TestCase)
		return r
	}
	c.finish()
	c.areKnown = true
	if c.trial == nil {
		return r
	}
	_, isTried := c.seen[string(r.Input)]
	if !isTried && !c.hasFailed && !r.Verdict.ExceedsALimit() {
		_, _ = c.try(ctx, r.TestCase, failureTime) // The plain verdict stands then.
	}
	seen := c.seen[string(r.Input)]
	switch {
	case c.isFaulty(r.TestCase):
		r.fail(seen)
	case !c.hasFailed:
		r.Findings = c.trial.causes(ctx, r, seen)
	}
	c.hasFailed = true
	return r
}

// await has review heed all that the checks have seen, and explain the next failure.
func (c *checks) await() {
	c.finish()
	c.areKnown, c.hasFailed = true, false
}

// overturn reports whether a case that was let pass has a fault, so that the cases must be judged again.
func (c *checks) overturn() bool {
	c.await()
	if !slices.ContainsFunc(c.passed, c.isFaulty) {
		return false
	}
	c.passed = nil
	return true
}

// notes are the compiler's warnings, and what the cases that passed have shown. They tell nothing of a hidden test.
func (c *checks) notes(ctx context.Context, verdict Verdict) []finding.Finding {
	if c.trial == nil {
		return nil
	}
	notes := c.trial.notesOn(ctx, c.passed, c.seen)
	for _, warning := range c.trial.warnings() {
		if verdict == Accepted {
			warning.Kind = finding.Warning
		}
		isKnown := func(note finding.Finding) bool { return note.Line == warning.Line && note.Cause == warning.Cause }
		if !slices.ContainsFunc(notes, isKnown) {
			notes = append(notes, warning)
		}
	}
	return notes
}

// Size is that of a case's input in bytes.
func (c TestCase) Size(p *problem.Problem) int64 {
	if p.Signature.IsStreams() {
		return wire.TextSize(c.Input)
	}
	return int64(len(c.Input))
}

// HasChecks reports whether this host has a checked build for a language.
func (j *Judge) HasChecks(id string) bool {
	for _, language := range j.languages {
		if language.ID == id {
			return j.host != nil && language.Supports(lang.Checked)
		}
	}
	return false
}

// testChecks runs the self-test of a checked build, and keeps advice if it fails.
func (j *Judge) testChecks(ctx context.Context, language *runner.Language) {
	if !language.Supports(lang.Checked) {
		return
	}
	err := language.TestChecks(ctx)
	if err == nil || ctx.Err() != nil {
		j.checksAdvice.Delete(language.ID)
		return
	}
	j.logger.Warn("a checked build does not work", "language", language.ID, "cause", err)
	j.checksAdvice.Store(language.ID, phrase.New(
		"Misuses of memory go unnoticed, as AddressSanitizer does not work here (%s). "+
			"It needs unlimited address space (`ulimit -v`), and `vm.overcommit_memory` other than 2",
		"AddressSanitizer 在本机无法工作（%s），因此无法发现内存错误。它要求地址空间不受限制（`ulimit -v`），且 `vm.overcommit_memory` 不为 2",
		runner.ReasonOf(err)))
}
