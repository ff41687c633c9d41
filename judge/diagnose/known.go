package diagnose

import (
	"bytes"
	"context"
	"path"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/lang/registry"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
)

const (
	// leastSharedVerdicts are the passes that make a likeness more than chance, where wrong outputs do not.
	leastSharedVerdicts = 5
	// comparingLimit allows for the start of a runtime, and for a case of at most modestBytes.
	comparingLimit = 500 * time.Millisecond
	modestBytes    = 4 << 10
)

// behaviour is what a solution did on one case.
type behaviour struct {
	verdict judge.Verdict
	// output is set for a wrong answer. Where several answers are right, it is the same for any order of the parts.
	output []byte
}

// behaviourOn allows a large case the trial's whole limit, as an overflow may show on no other.
func behaviourOn(ctx context.Context, t *judge.Trial, c judge.TestCase) (behaviour, error) {
	p, fullLimit := t.Problem, t.TimeLimit
	if c.Size(p) <= modestBytes {
		t.TimeLimit = min(fullLimit, comparingLimit)
	}
	attempt, err := t.Judge(ctx, c)
	t.TimeLimit = fullLimit
	b := behaviour{verdict: attempt.Verdict}
	switch {
	case err != nil, attempt.Verdict != judge.WrongAnswer, attempt.Ruling.Statistical, p.Interactor != nil:
	case p.Signature.IsStreams():
		b.output = []byte(strings.Join(strings.Fields(judge.ShownText(attempt.Output, judge.MaxShownBytes)), " "))
	default:
		b.output = bytes.Clone(attempt.Answer)
	}
	if p.ManyAnswers {
		slices.Sort(b.output)
	}
	return b, err
}

// KnownMistake finds the one filed wrong solution that behaves as s does on every input tried, and returns its
// explanation. It is nil if there is none, or if several fit.
func (c *Clinic) KnownMistake(ctx context.Context, p *problem.Problem, s judge.Solution) (*finding.Finding, error) {
	return c.knownMistake(ctx, p, s, nil)
}

// knownMistake takes cases on which s is known to fail, if there are any.
func (c *Clinic) knownMistake(
	ctx context.Context, p *problem.Problem, s judge.Solution, failing []judge.TestCase,
) (*finding.Finding, error) {
	filed, err := explainedMistakes(p)
	if err != nil || len(filed) == 0 {
		return nil, err
	}
	if at := slices.IndexFunc(filed, func(f problem.Solution) bool { return isCopy(s, judge.SolutionOf(f)) }); at >= 0 {
		return mistakeOf(filed[at]), nil
	}
	learner, err := c.record(ctx, p, s, failing)
	if err != nil || !learner.isTellingByVerdicts() && !learner.isTellingByOutputs() {
		return nil, err
	}
	var match *finding.Finding
	for _, f := range filed {
		alike, err := c.behavesLike(ctx, p, judge.SolutionOf(f), learner)
		if err != nil || alike && match != nil {
			return nil, err
		}
		if alike {
			match = mistakeOf(f)
		}
	}
	return match, nil
}

func mistakeOf(f problem.Solution) *finding.Finding {
	cause := strings.TrimSuffix(f.Name, path.Ext(f.Name))
	return &finding.Finding{Kind: finding.KnownMistake, Cause: cause, Message: f.Mistake()}
}

// isCopy overlooks comments and blank lines. It names a mistake that no behaviour can, such as a random one.
func isCopy(s, filed judge.Solution) bool {
	language, known := registry.Find(s.Language)
	if !known || s.Language != filed.Language {
		return false
	}
	essence := func(source string) (parts []string) {
		source = language.Syntax.Clean(source)
		for line := range strings.Lines(language.Syntax.Code(source)) {
			if line = strings.TrimRightFunc(line, unicode.IsSpace); line != "" {
				parts = append(parts, line)
			}
		}
		for _, literal := range language.Syntax.Literals(source) {
			parts = append(parts, literal.Text)
		}
		return parts
	}
	return slices.Equal(essence(s.Source), essence(filed.Source))
}

func explainedMistakes(p *problem.Problem) ([]problem.Solution, error) {
	filed, err := p.Solutions()
	return slices.DeleteFunc(slices.Clone(filed), func(f problem.Solution) bool {
		return f.Folder == problem.FiledAccepted || f.Folder == problem.FiledTimeLimit ||
			len(f.Files) > 0 || f.Mistake() == phrase.Text{}
	}), err
}

// sighting is what a solution did on a case.
type sighting struct {
	on judge.TestCase
	behaviour
}

// record is how a solution behaved, in the order that soonest tells another from it: small failures, passes, the large.
type record []sighting

// record runs the cases that are known to fail, and the problem's own of modest size, which were made to tell its
// filed solutions from right ones. If none of those fails, it goes on to the first large one that does.
func (c *Clinic) record(
	ctx context.Context, p *problem.Problem, s judge.Solution, failing []judge.TestCase,
) (record, error) {
	modest, large, err := c.tellingCases(ctx, p)
	if err != nil {
		return nil, err
	}
	t, err := c.judge.Begin(ctx, c.judge.Guard(p), s, lang.Plain)
	if err != nil {
		return nil, err
	}
	defer t.Close()
	var failures, passes, largeFailures record
	tried := map[string]bool{}
	for i, on := range slices.Concat(failing, modest, large) {
		if i >= len(failing)+len(modest) && len(failures)+len(largeFailures) > 0 {
			break
		}
		if tried[string(on.Input)] {
			continue
		}
		tried[string(on.Input)] = true
		b, err := behaviourOn(ctx, t, on)
		isLarge := on.Size(p) > modestBytes
		switch {
		// A limit says nothing of what the answer would have been.
		case err != nil, exceedsALimit(b.verdict), b.verdict == judge.CompileError:
			return nil, err
		case b.verdict != judge.Accepted && isLarge:
			largeFailures = append(largeFailures, sighting{on, b})
		case b.verdict != judge.Accepted:
			failures = append(failures, sighting{on, b})
		case !isLarge:
			passes = append(passes, sighting{on, b})
		}
	}
	return slices.Concat(failures, passes, largeFailures), nil
}

// isTellingByVerdicts reports whether a solution that fails the same cases must have much the same mistake.
func (r record) isTellingByVerdicts() bool {
	passes := 0
	for _, seen := range r {
		if seen.verdict == judge.Accepted {
			passes++
		}
	}
	return passes >= leastSharedVerdicts && passes < len(r)
}

// isTellingByOutputs reports whether one that gives the same wrong answers must.
func (r record) isTellingByOutputs() bool {
	outputs := map[string]bool{}
	for _, seen := range r {
		if seen.output != nil {
			outputs[string(seen.output)] = true
		}
	}
	return len(outputs) > 1
}

func (c *Clinic) behavesLike(ctx context.Context, p *problem.Problem, s judge.Solution, learner record) (bool, error) {
	if !c.offers(ctx, s.Language) {
		return false, nil
	}
	t, err := c.judge.Begin(ctx, c.judge.Guard(p), s, lang.Plain)
	if err != nil {
		return false, err
	}
	defer t.Close()
	// Where several answers are right, one mistake may give several wrong ones.
	outputsMayDiffer := p.ManyAnswers && learner.isTellingByVerdicts()
	for _, seen := range learner {
		b, err := behaviourOn(ctx, t, seen.on)
		if err != nil || b.verdict != seen.verdict || !outputsMayDiffer && !bytes.Equal(b.output, seen.output) {
			return false, err
		}
	}
	return true, nil
}

func (c *Clinic) offers(ctx context.Context, language string) bool {
	return slices.ContainsFunc(c.judge.Languages(ctx), func(l judge.Language) bool {
		return l.ID == language && l.Offered && l.Fault.IsZero()
	})
}

// tellingCases are some of a problem's own tests of modest size, and all of the others.
func (c *Clinic) tellingCases(ctx context.Context, p *problem.Problem) (modest, large []judge.TestCase, err error) {
	own, err := c.judge.OwnCases(ctx, p)
	for _, on := range own {
		if on.Size(p) > modestBytes {
			large = append(large, on)
		} else {
			modest = append(modest, on)
		}
	}
	most := 80
	if p.Signature.IsStreams() {
		most = 20 // Each is a process of its own.
	}
	return spread(modest, most), large, err
}

// spread keeps at most n cases, evenly spaced.
func spread(cases []judge.TestCase, n int) []judge.TestCase {
	if len(cases) <= n {
		return cases
	}
	kept := make([]judge.TestCase, n)
	for i := range kept {
		kept[i] = cases[i*len(cases)/n]
	}
	return kept
}
