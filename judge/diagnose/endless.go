package diagnose

import (
	"context"
	"errors"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
)

// Slow code, shrunk under a short limit, ends at an input on which it takes just over that limit, and so finishes
// when it is given a patient one. A loop that never ends does not.
const (
	shortLimit = 50 * time.Millisecond
	// shortWholeLimit allows for the start of a runtime.
	shortWholeLimit = 300 * time.Millisecond
	patientLimit    = time.Second
	// floodLimit lets endless output or memory reach its own limit.
	floodLimit   = 4 * time.Second
	samplingTime = 600 * time.Millisecond
	// mostShown values make an input that is still worth calling small.
	mostShown = 100
	// fewSteps is work that no language takes patientLimit over.
	fewSteps = 1e6
)

func exceedsALimit(verdict judge.Verdict) bool {
	return verdict == judge.TimeLimitExceeded || verdict == judge.MemoryLimitExceeded ||
		verdict == judge.OutputLimitExceeded
}

// runaway finds a small input on which a solution goes beyond a limit. After TLE it must be one on which a loop
// never ends, since code that is only slow has no small counterexample.
func (c *Clinic) runaway(
	ctx context.Context, p *problem.Problem, s judge.Submission, report judge.Report, keepSecrets bool,
) (*judge.Case, error) {
	h, err := c.beginHunt(ctx, p, s.Solution, func(r judge.Attempt) bool { return exceedsALimit(r.Verdict) })
	if err != nil {
		return nil, err
	}
	defer h.Close()
	fullLimit := h.TimeLimit
	h.TimeLimit = min(fullLimit, shortLimit)
	if p.Signature.IsStreams() {
		h.TimeLimit = min(fullLimit, shortWholeLimit)
	}
	if err := c.startFromTests(ctx, h, p, s, report.Failure, keepSecrets); err != nil {
		return nil, err
	}
	unshrunk := h.best.TestCase
	isUnshrunkSmall := h.found && h.size.Values <= mostShown
	isLeast := h.reduce(ctx, max(leastBudget, report.Elapsed/4))
	if err := errors.Join(h.err, context.Cause(ctx)); err != nil || !h.found || h.size.Values > mostShown {
		return nil, err
	}

	h.TimeLimit = min(fullLimit, floodLimit)
	if report.Failure.Verdict == judge.TimeLimitExceeded {
		h.TimeLimit = min(fullLimit, patientLimit)
	}
	found, err := c.confirmRunaway(ctx, h.Trial, s.Solution, h.best.TestCase, isLeast)
	if found != nil || err != nil || !isUnshrunkSmall || report.Failure.Verdict == judge.TimeLimitExceeded {
		return found, err
	}
	// One huge allocation shrinks to one that fits.
	return c.confirmRunaway(ctx, h.Trial, s.Solution, unshrunk, false)
}

// startFromTests tries the small stored tests, and the one that failed.
func (c *Clinic) startFromTests(
	ctx context.Context, h *hunt, p *problem.Problem, s judge.Submission, failure *judge.Case, keepSecrets bool,
) error {
	start, known, err := c.startOfHunt(ctx, h, p, s, failure, keepSecrets)
	if err != nil {
		return err
	}
	if !keepSecrets && len(p.Stored) > 0 {
		own, err := c.judge.OwnCases(ctx, p)
		if err != nil {
			return err
		}
		h.tryStored(ctx, own)
	}
	if known && !p.NoReference {
		h.try(ctx, start)
	}
	return nil
}

// reduce makes the failure smaller, and reports whether shrinking went on until nothing smaller failed.
func (h *hunt) reduce(ctx context.Context, budget time.Duration) (isLeast bool) {
	if !canMakeUpInputs(h.Problem) {
		return false
	}
	r := gen.New(1)
	tiny := func() int { return r.Between(1, gen.Pick(r, 3, smallEnough)) }
	began := time.Now()
	// Each failure costs a whole limit, so a search among tiny inputs comes before the shrinking of a large one.
	within(ctx, began.Add(budget/4), func(ctx context.Context) {
		for (!h.found || h.size.Values > smallEnough || h.Problem.Signature.IsStreams()) && h.search(ctx, r, tiny) {
			continue
		}
	})
	within(ctx, began.Add(budget), func(ctx context.Context) {
		h.shrink(ctx)
		isLeast = ctx.Err() == nil && !h.Problem.Signature.IsStreams()
	})
	return isLeast
}

func (c *Clinic) confirmRunaway(
	ctx context.Context, t *judge.Trial, s judge.Solution, on judge.TestCase, isLeast bool,
) (*judge.Case, error) {
	attempt, err := t.Judge(ctx, on)
	if err != nil || !exceedsALimit(attempt.Verdict) {
		return nil, err
	}
	shown, err := t.Show(attempt)
	if err != nil || shown.InputCut {
		return nil, err
	}
	endless, isEndless, err := c.endlessLoop(ctx, t.Problem, s, on, shown, isLeast)
	if err != nil || !isEndless && attempt.Verdict == judge.TimeLimitExceeded {
		return nil, err
	}
	if isEndless {
		shown.Findings = append(shown.Findings, endless)
	}
	shown.Name, shown.Origin = "counterexample", judge.FromShrinking
	return shown, nil
}

// endlessLoop names the loop that keeps a run on a small input from ending, if the size of that input cannot explain it.
func (c *Clinic) endlessLoop(
	ctx context.Context, p *problem.Problem, s judge.Solution, on judge.TestCase, shown *judge.Case, isLeast bool,
) (finding.Finding, bool, error) {
	circling, exists, err := c.findCycle(ctx, p, s, on)
	if exists || unlessMissing(err) != nil {
		return circling.finding(), exists, err
	}
	seen, err := c.sample(ctx, p, s, on, samplingTime)
	loop, isStuck := seen.stuckLoop()
	if err != nil || !isStuck {
		return finding.Finding{}, false, unlessMissing(err)
	}
	reach := reachOf(shown.Input)
	isExplained := math.Pow(reach, float64(seen.nesting())) > fewSteps || isExponential(s, loop.Condition)
	isTelling := reach <= fewSteps && (isLeast || on.Origin == judge.FromExample && !loop.OverItems)
	// No small input has answers that fill the limit on output.
	if isExplained && !isTelling && shown.Verdict != judge.OutputLimitExceeded {
		return finding.Finding{}, false, nil
	}
	return runawayLoop(loop.Condition, shown.Verdict), true, nil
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
		found.Message = phrase.New("this loop does not end, even on a small input; check that each pass brings it closer to stopping",
			"即使输入很小，这个循环也没有结束；请检查每一轮是否都更接近停止条件")
	}
	return found
}

var (
	numeral     = regexp.MustCompile(`\d+`)
	exponential = regexp.MustCompile(`<<|\*\*|\bpow\b|permutation|combination|product`)
)

// reachOf is how often a loop that depends on an input could fairly run: its length, or its greatest number.
func reachOf(input string) float64 {
	numerals := numeral.FindAllString(input, -1)
	reach := float64(max(len(numerals), len(numeral.ReplaceAllString(input, ""))/2, 2))
	for _, digits := range numerals {
		n, _ := strconv.ParseFloat(digits, 64) // Too many digits give infinity.
		reach = max(reach, n)
	}
	return reach
}

// isExponential tells a loop over subsets or orders, which is long even on a small input.
func isExponential(s judge.Solution, line int) bool {
	text, _ := judge.Tokenize(s)
	return exponential.MatchString(strings.Split(text, "\n")[line-1])
}

// unlessMissing lets a diagnosis go on without an instrument that this host lacks.
func unlessMissing(err error) error {
	if _, isMissing := errors.AsType[*judge.MissingError](err); isMissing {
		return nil
	}
	return err
}
