package diagnose

import (
	"cmp"
	"context"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/lang/registry"
	"github.com/duipai-oj/duipai/judge/internal/observe"
	"github.com/duipai-oj/duipai/judge/phrase"
)

const (
	// leastSamples is what a claim about time needs.
	leastSamples = 10
	// hotPercent of the samples make a line worth naming.
	hotPercent = 15
)

// profile is where a run was seen to be.
type profile struct {
	// stacks have lines of the learner's source, the outermost call first.
	stacks [][]int
	loops  []lang.Loop
	// reads matches a call that reads input.
	reads *regexp.Regexp
	// code has the lines of the source, less their comments and strings.
	code []string
	// wasStopped says that the run went beyond a limit.
	wasStopped bool
}

func newProfile(s judge.Solution) profile {
	language, known := registry.Find(s.Language)
	if !known {
		return profile{}
	}
	code := language.Syntax.Code(language.Syntax.Clean(s.Source))
	seen := profile{reads: language.IO.Reads, code: strings.Split(code, "\n")}
	if language.Loops != nil {
		seen.loops = language.Loops(code)
	}
	return seen
}

// observe runs one case under an instrument, for at most a CPU time. The trial is closed, and serves to place lines.
func (s subject) observe(
	ctx context.Context, with lang.Instrument, on judge.TestCase, cpu time.Duration,
) (*judge.Trial, judge.Attempt, error) {
	t, err := s.judge.Begin(ctx, s.problem, s.Submission.Solution, with)
	if err != nil {
		return nil, judge.Attempt{}, err
	}
	defer t.Close()
	t.TimeLimit = cpu
	attempt, err := t.Call(ctx, on)
	return t, attempt, err
}

func (s subject) sample(ctx context.Context, on judge.TestCase, cpu time.Duration) (profile, error) {
	seen := newProfile(s.Submission.Solution)
	t, attempt, err := s.observe(ctx, lang.Sampled, on, cpu)
	if err != nil {
		return seen, err
	}
	seen.wasStopped = attempt.Verdict.ExceedsALimit()
	for sample := range observe.Each[observe.Sample](attempt.Observed) {
		seen.add(t, sample.Lines)
	}
	return seen, nil
}

// add takes a stack as it was reported, the innermost call first.
func (p *profile) add(t *judge.Trial, reported []int) {
	const mostStacks = 5000
	var stack []int
	for _, line := range slices.Backward(reported[:min(len(reported), observe.MaxFrames)]) {
		if own := t.OwnLine(line); own > 0 {
			stack = append(stack, own)
		}
	}
	if len(stack) > 0 && len(p.stacks) < mostStacks {
		p.stacks = append(p.stacks, stack)
	}
}

// around lists the loops that hold all of the lines, the innermost first.
func (p profile) around(lines ...int) []lang.Loop {
	var found []lang.Loop
	for _, loop := range slices.Backward(p.loops) {
		if loop.First <= slices.Min(lines) && slices.Max(lines) <= loop.Last {
			found = append(found, loop)
		}
	}
	return found
}

// nesting is the greatest number of loops that were running at once.
func (p profile) nesting() int {
	most := 0
	for _, stack := range p.stacks {
		depth := 0
		for _, line := range stack {
			depth += len(p.around(line))
		}
		most = max(most, depth)
	}
	return most
}

func isRecursive(stack []int) bool {
	return len(slices.Compact(slices.Sorted(slices.Values(stack)))) < len(stack)-1
}

// stuckLoops are those that the run never left, the innermost first.
func (p profile) stuckLoops() []lang.Loop {
	// The run may have had other work to do first.
	stacks := p.stacks[len(p.stacks)/4:]
	if len(stacks) == 0 || isSearch(stacks) {
		return nil
	}
	var candidates []lang.Loop
	for depth := 0; ; depth++ {
		lines, reached := linesAt(stacks, depth)
		if !reached {
			break
		}
		candidates = append(p.around(lines...), candidates...)
		if len(lines) > 1 {
			break
		}
	}
	return candidates
}

// linesAt gives the lines at which one level of the stack was seen, if every stack has that level.
func linesAt(stacks [][]int, depth int) (lines []int, reached bool) {
	for _, stack := range stacks {
		if depth >= len(stack) {
			return nil, false
		}
		lines = append(lines, stack[depth])
	}
	slices.Sort(lines)
	return slices.Compact(lines), true
}

// isSearch reports whether the run was nearly always deep in a recursion, and kept moving within it.
func isSearch(stacks [][]int) bool {
	callers := func(stack []int) []int { return stack[:len(stack)-1] }
	isAsFirst := func(stack []int) bool { return slices.Equal(callers(stack), callers(stacks[0])) }
	return mostly(stacks, isRecursive) && !mostly(stacks, isAsFirst)
}

func mostly(stacks [][]int, holds func([]int) bool) bool {
	count := 0
	for _, stack := range stacks {
		if holds(stack) {
			count++
		}
	}
	return 10*count >= 9*len(stacks)
}

// hotLines names the lines where the time went, the hottest first.
func (p profile) hotLines() []finding.Finding {
	if len(p.stacks) < leastSamples {
		return nil
	}
	counts := map[int]int{}
	for _, stack := range p.stacks {
		counts[stack[len(stack)-1]]++
	}
	lines := slices.SortedFunc(maps.Keys(counts), func(a, b int) int { return cmp.Or(counts[b]-counts[a], a-b) })
	var findings []finding.Finding
	for i, line := range lines[:min(len(lines), mostSuspects)] {
		percent := 100 * counts[line] / len(p.stacks)
		if i == 0 || percent >= hotPercent {
			findings = append(findings, p.hotLine(line, percent, i == 0))
		}
	}
	return findings
}

func (p profile) hotLine(line, percent int, isHottest bool) finding.Finding {
	message := phrase.New("about %d%% of the time goes on this line", "约 %d%% 的时间花在这一行", percent)
	cause, loops := "hot-line", p.around(line)
	switch {
	case !isHottest:
	case mostly(p.stacks, isRecursive):
		cause = "slow-recursion"
		message = phrase.New("%s, deep in a recursion; check whether it solves the same case more than once",
			"%s，且处于深层递归中；请检查是否重复求解了相同的子问题", message)
	case len(loops) > 1:
		cause = "nested-loops"
		message = phrase.New("%s, in the loop of line %d, which runs again for each pass of the loop of line %d",
			"%s；它位于第 %d 行的循环中，而第 %d 行的循环每执行一轮，该循环都要重新执行一遍",
			message, loops[0].First, loops[1].First)
	}
	return finding.Finding{Kind: finding.Slow, Cause: cause, Line: line, Message: message}
}
