package diagnose

import (
	"context"
	"slices"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/phrase"
)

// profilingTime is long enough to get past the reading of a large input.
const profilingTime = 700 * time.Millisecond

// explainLimit names the endless loop, unless the counterexample has, or else the lines where the time goes.
func (e *examination) explainLimit(ctx context.Context) error {
	if e.has(finding.Endless) {
		e.subordinateOverflow()
		return nil
	}
	// The search for a counterexample has tried a small test already, unless it had to keep off it.
	if e.isSecret && e.failing.Size(e.problem) < smallBytes {
		endless, isEndless, err := e.endlessLoop(ctx, longRun{on: e.failing, shown: e.shown})
		if isEndless {
			e.note(runawayLoop(endless.Line, e.shown.Verdict)) // This one quotes no values.
		}
		if isEndless || err != nil {
			return err
		}
	}
	if e.shown.Verdict != judge.TimeLimitExceeded {
		return nil
	}
	seen, err := e.sample(ctx, e.failing, profilingTime+e.warmUp())
	e.note(seen.hotLines()...)
	return err
}

// subordinateOverflow is for an endless loop, in which whatever is added up overflows in the end.
// An overflow may also be its cause, but only of numbers in the input that are large enough.
func (e *examination) subordinateOverflow() {
	const rootOfMaxInt32 = 46340
	findings := e.findings
	e.findings = slices.DeleteFunc(slices.Clone(findings), func(found finding.Finding) bool {
		return found.Kind == finding.Overflow
	})
	if reachOf(e.shown.Input) > rootOfMaxInt32 {
		e.note(findings...)
	}
}

// explainEscape is for an endless loop that ended after all, with a wrong answer or a crash.
func (e *examination) explainEscape(ctx context.Context) error {
	if e.failing.Size(e.problem) >= smallBytes || e.shown.Checked {
		return nil
	}
	isLong, err := e.runsLong(ctx)
	if err != nil || !isLong {
		return err
	}
	endless, isEndless, err := e.endlessLoop(ctx, longRun{on: e.failing, shown: e.shown})
	if !isEndless {
		return err
	}
	endless.Message = phrase.New(
		"this loop does not stop as it should; the run ended only because a number overflowed, or the compiler "+
			"assumed that the loop ends. Check that each pass brings it closer to stopping",
		"这个循环不会正常停止；程序之所以结束，只是因为数值溢出，或编译器假定了循环会结束。请检查每一轮是否都更接近停止条件")
	e.note(endless)
	e.subordinateOverflow()
	return err
}

// runsLong reports whether the failing case is long for its size, if need be on a build that keeps every loop.
func (e *examination) runsLong(ctx context.Context) (bool, error) {
	limit := 2 * e.shortLimit()
	if e.shown.Time > limit || !e.judge.HasChecks(e.Submission.Language) {
		return e.shown.Time > limit, nil
	}
	_, attempt, err := e.observe(ctx, lang.Checked, e.failing, limit)
	return attempt.Verdict == judge.TimeLimitExceeded, err
}
