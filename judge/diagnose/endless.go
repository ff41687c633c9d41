package diagnose

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/lang/registry"
	"github.com/duipai-oj/duipai/judge/internal/shrink"
	"github.com/duipai-oj/duipai/judge/internal/slip"
	"github.com/duipai-oj/duipai/judge/phrase"
)

// Slow code, shrunk under a short limit, ends at an input on which it takes just over that limit, and so finishes
// when it is given a patient one. A loop that never ends does not.
const (
	shortLimit = 50 * time.Millisecond
	// shortWholeLimit allows for the start of a process.
	shortWholeLimit = 150 * time.Millisecond
	patientLimit    = time.Second
	// floodLimit lets endless output or memory reach its own limit.
	floodLimit   = 3 * time.Second
	samplingTime = 400 * time.Millisecond
	// mostShown values make an input that is still worth calling small, and so do smallBytes.
	mostShown  = 100
	smallBytes = 8 * mostShown
	// runawayTime is for finding a counterexample and its loop, and runawayBudget of it for the search.
	runawayTime   = 7 * time.Second
	runawayBudget = 2500 * time.Millisecond
	// closeCalls are the passes that near the limit, on a large input that hardly shrinks, which mark slow code.
	closeCalls = 4
)

// warmUp is what the language may take over any case.
func (s subject) warmUp() time.Duration {
	language, _ := registry.Find(s.Submission.Language)
	if s.problem.Signature.IsStreams() {
		return 2 * language.WarmUp // The runtime has to start, too.
	}
	return language.WarmUp
}

// shortLimit is more than a small input takes.
func (s subject) shortLimit() time.Duration {
	if s.problem.Signature.IsStreams() {
		return shortWholeLimit + s.warmUp()
	}
	return shortLimit + s.warmUp()
}

// runaway finds a small input on which a solution goes beyond a limit. After TLE it must be one on which a loop
// never ends, since code that is only slow has no small counterexample.
func (s subject) runaway(ctx context.Context) (*judge.Case, error) {
	limited, cancel := context.WithTimeout(ctx, s.patience(runawayTime))
	defer cancel()
	found, err := s.chaseRunaway(limited)
	if err != nil && limited.Err() != nil {
		return nil, context.Cause(ctx)
	}
	return found, err
}

func (s subject) chaseRunaway(ctx context.Context) (*judge.Case, error) {
	// Each try would wait out the limit, and the finding needs no input.
	if slices.ContainsFunc(s.Report.Failure.Findings, slip.IsDeadlock) {
		return nil, nil
	}
	h, err := s.beginHunt(ctx, lang.Plain, func(r judge.Attempt) bool { return r.Verdict.ExceedsALimit() })
	if err != nil {
		return nil, err
	}
	defer h.Close()
	chase := &chase{subject: s, hunt: h, verdict: s.Report.Failure.Verdict, fullLimit: h.TimeLimit}
	h.TimeLimit = min(h.TimeLimit, s.shortLimit())
	deadline := time.Now().Add(s.patience(runawayBudget))
	start, known, err := s.startOfHunt(ctx, h)
	if err != nil {
		return nil, err
	}
	p := s.problem
	if !s.KeepSecrets && len(p.Stored) > 0 {
		own, err := s.judge.OwnCases(ctx, p)
		if err != nil {
			return nil, err
		}
		within(ctx, deadline, func(ctx context.Context) { h.tryStored(ctx, own) })
	}
	canShrink := p.Bounds != nil
	if known && !p.NoReference && (canShrink || shrink.Measure(p.Bounds, start).Values <= mostShown) {
		h.try(ctx, start)
	}
	unshrunk, isUnshrunkSmall := h.best.TestCase, h.isSmall()
	if canMakeUpInputs(p) {
		chase.reduce(ctx, deadline)
	}
	if err := errors.Join(h.err, context.Cause(ctx)); err != nil || !h.isSmall() {
		return nil, err
	}
	found, err := chase.confirm(ctx, h.best.TestCase)
	if found != nil || err != nil || !isUnshrunkSmall || chase.verdict == judge.TimeLimitExceeded {
		return found, err
	}
	// One huge allocation shrinks to one that fits.
	chase.isLeast = false
	return chase.confirm(ctx, unshrunk)
}

// chase is a hunt for a run that goes beyond a limit.
type chase struct {
	subject
	*hunt
	// verdict is the submission's, and fullLimit is the time that it was allowed.
	verdict   judge.Verdict
	fullLimit time.Duration
	// isLeast says that shrinking went on until nothing smaller failed.
	isLeast bool
}

func (h *hunt) isSmall() bool { return h.found && h.size.Values <= mostShown }

// reduce makes the failure smaller.
func (c *chase) reduce(ctx context.Context, deadline time.Time) {
	mostTries := 150
	if c.Problem.Signature.IsStreams() {
		mostTries = 50 // Each is a process of its own.
	}
	r := gen.New(1)
	// Each failure costs a whole limit, so a search among tiny inputs comes before the shrinking of a large one.
	within(ctx, time.Now().Add(time.Until(deadline)/3), func(ctx context.Context) {
		ctx, stop := context.WithCancel(ctx)
		defer stop()
		tiny := func() int {
			if mostTries--; mostTries < 0 {
				stop()
			}
			return r.Between(1, gen.Pick(r, 3, smallEnough))
		}
		for (!c.found || c.size.Values > smallEnough || c.Problem.Signature.IsStreams()) && c.search(ctx, r, tiny) {
			continue
		}
	})
	within(ctx, deadline, c.shrinkUnlessSlow)
}

// shrinkUnlessSlow gives up on a large input once its time is seen to follow its size.
func (c *chase) shrinkUnlessSlow(ctx context.Context) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	calls, values := 0, c.size.Values
	c.wanted = func(r judge.Attempt) bool {
		if 2*c.size.Values <= values {
			calls, values = 0, c.size.Values
		}
		if !c.isSmall() && r.CPU > c.TimeLimit/2 {
			calls++
		}
		if calls > closeCalls {
			stop()
		}
		return r.Verdict.ExceedsALimit()
	}
	c.shrink(ctx)
	c.isLeast = ctx.Err() == nil && !c.Problem.Signature.IsStreams()
}

// confirm gives a case more time, and shows it if it still goes beyond a limit, and is not merely slow.
func (c *chase) confirm(ctx context.Context, on judge.TestCase) (*judge.Case, error) {
	limit := floodLimit
	if c.verdict == judge.TimeLimitExceeded {
		limit = 2 * c.shortLimit()
	}
	c.TimeLimit = min(c.fullLimit, limit)
	attempt, err := c.Judge(ctx, on)
	if err != nil || !attempt.Verdict.ExceedsALimit() {
		return nil, err
	}
	shown, err := c.Show(attempt)
	if err != nil || shown.InputCut {
		return nil, err
	}
	run := longRun{on: on, shown: shown, isLeast: c.isLeast}
	endless, isEndless, err := c.endlessLoop(ctx, run)
	if err != nil || !isEndless && attempt.Verdict == judge.TimeLimitExceeded {
		return nil, err
	}
	if isEndless {
		shown.Findings = append(shown.Findings, endless)
	}
	if attempt.Verdict == judge.TimeLimitExceeded {
		// The limit that stopped it was ours, and not the problem's.
		shown.Time, shown.Message = 0, phrase.New("the solution does not end on this input", "程序在这个输入上无法结束")
	}
	shown.Name, shown.Origin = "counterexample", judge.FromShrinking
	return shown, nil
}

// longRun is a small case on which a solution has taken too long.
type longRun struct {
	on    judge.TestCase
	shown *judge.Case
	// isLeast says that every smaller input was quick.
	isLeast bool
}

// endlessLoop names the loop that keeps a run from ending, if neither the input nor the loop's bounds can explain it.
func (s subject) endlessLoop(ctx context.Context, run longRun) (finding.Finding, bool, error) {
	circling, exists, err := s.findCycle(ctx, run.on)
	if exists || err != nil && !isMissing(err) {
		return circling.finding(), exists, err
	}
	verdict := run.shown.Verdict
	// An instrument slows a run, so the plain build must be seen to go on too.
	if verdict == judge.TimeLimitExceeded {
		_, attempt, err := s.observe(ctx, lang.Plain, run.on, patientLimit+s.warmUp())
		if err != nil || !attempt.Verdict.ExceedsALimit() {
			return finding.Finding{}, false, err
		}
	}
	seen, err := s.sample(ctx, run.on, samplingTime+s.warmUp())
	if isMissing(err) {
		return finding.Finding{}, false, nil
	}
	if err != nil || !seen.wasStopped {
		return finding.Finding{}, false, err
	}
	// A run that fills memory spends its time in the kernel, where a timer may never tick.
	if len(seen.stacks) < leastSamples && len(circling.stacks) > 0 {
		seen.stacks = circling.stacks
	}
	stuck := seen.stuckLoops()
	at := slices.IndexFunc(stuck, func(loop lang.Loop) bool { return !loop.OverItems && !loop.Counted })
	if at < 0 {
		return finding.Finding{}, false, nil
	}
	// No small input has answers that fill the limit on output.
	isTelling := run.isLeast || run.on.Origin == judge.FromExample
	if verdict != judge.OutputLimitExceeded && seen.mayBeLong(stuck[:at+1], run.shown.Input, isTelling) {
		return finding.Finding{}, false, nil
	}
	return runawayLoop(stuck[at].Condition, verdict), true, nil
}

func runawayLoop(line int, verdict judge.Verdict) finding.Finding {
	found := finding.Finding{Kind: finding.Endless, Line: line}
	switch verdict {
	case judge.OutputLimitExceeded:
		found.Cause = "endless-output"
		found.Message = phrase.New("this loop does not end, and keeps printing; check what should make it stop",
			"这个循环没有结束，一直在输出；请检查它应当在什么条件下停止")
	case judge.MemoryLimitExceeded:
		found.Cause = "runaway-memory"
		found.Message = phrase.New("this loop does not end, and keeps taking memory; check what should make it stop",
			"这个循环没有结束，一直在占用更多内存；请检查它应当在什么条件下停止")
	default:
		found.Cause = "endless-loop"
		found.Message = phrase.New(
			"this loop does not end, even on a small input; check that each pass brings it closer to stopping",
			"即使输入很小，这个循环也没有结束；请检查每一轮是否都更接近停止条件")
	}
	return found
}

// isMissing reports whether this host lacks an instrument, without which a diagnosis goes on.
func isMissing(err error) bool { return errors.As(err, new(*judge.MissingError)) }
