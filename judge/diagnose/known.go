package diagnose

import (
	"bytes"
	"context"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
)

const (
	// leastSharedVerdicts are the passes that make a likeness more than chance, where wrong outputs do not.
	leastSharedVerdicts = 5
	// comparingLimit allows for the start of a runtime, and for a case of middling size.
	comparingLimit = 500 * time.Millisecond
)

// behaviour is what a solution did on one case.
type behaviour struct {
	verdict judge.Verdict
	// output is set for a wrong answer that can be compared with another.
	output []byte
}

func (b behaviour) equals(other behaviour) bool {
	return b.verdict == other.verdict && bytes.Equal(b.output, other.output)
}

func behaviourOn(ctx context.Context, t *judge.Trial, c judge.TestCase) (behaviour, error) {
	attempt, err := t.Judge(ctx, c)
	p := t.Problem
	b := behaviour{verdict: attempt.Verdict}
	switch {
	case err != nil, attempt.Verdict != judge.WrongAnswer, p.ManyAnswers, p.Interactor != nil:
	case p.Signature.IsStreams():
		b.output = []byte(strings.Join(strings.Fields(judge.ShownText(attempt.Output, judge.MaxShownBytes)), " "))
	default:
		b.output = bytes.Clone(attempt.Answer)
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
	cases, err := c.tellingCases(ctx, p)
	if err != nil {
		return nil, err
	}
	learner, err := c.record(ctx, p, s, slices.Concat(failing, cases))
	if err != nil || !learner.isTelling() {
		return nil, err
	}
	var match *finding.Finding
	for _, f := range filed {
		alike, err := c.behavesLike(ctx, p, judge.SolutionOf(f), learner)
		if err != nil || alike && match != nil {
			return nil, err
		}
		if alike {
			match = &finding.Finding{
				Kind: finding.KnownMistake, Cause: strings.TrimSuffix(f.Name, path.Ext(f.Name)), Message: f.Mistake(),
			}
		}
	}
	return match, nil
}

func explainedMistakes(p *problem.Problem) ([]problem.Solution, error) {
	filed, err := p.Solutions()
	return slices.DeleteFunc(slices.Clone(filed), func(f problem.Solution) bool {
		return f.Folder == problem.FiledAccepted || f.Folder == problem.FiledTimeLimit ||
			len(f.Files) > 0 || f.Mistake() == phrase.Text{}
	}), err
}

// record is how a solution behaved on some cases, those that it failed first.
type record struct {
	cases      []judge.TestCase
	behaviours []behaviour
	failures   int
}

func (c *Clinic) record(
	ctx context.Context, p *problem.Problem, s judge.Solution, cases []judge.TestCase,
) (record, error) {
	var r record
	t, err := c.judge.Begin(ctx, c.judge.Guard(p), s, lang.Plain)
	if err != nil {
		return r, err
	}
	defer t.Close()
	t.TimeLimit = min(t.TimeLimit, comparingLimit)
	tried := map[string]bool{}
	for _, on := range cases {
		if tried[string(on.Input)] {
			continue
		}
		tried[string(on.Input)] = true
		b, err := behaviourOn(ctx, t, on)
		// A limit says nothing of what the answer would have been.
		if err != nil || exceedsALimit(b.verdict) || b.verdict == judge.CompileError {
			return record{}, err
		}
		at := len(r.cases)
		if b.verdict != judge.Accepted {
			at = r.failures
			r.failures++
		}
		r.cases, r.behaviours = slices.Insert(r.cases, at, on), slices.Insert(r.behaviours, at, b)
	}
	return r, nil
}

// isTelling reports whether a solution that behaves the same must have much the same mistake.
func (r record) isTelling() bool {
	passes := len(r.cases) - r.failures
	outputs := map[string]bool{}
	for _, b := range r.behaviours {
		if b.output != nil {
			outputs[string(b.output)] = true
		}
	}
	switch {
	case len(outputs) > 1:
		return true
	case len(outputs) == 1:
		return passes >= leastSharedVerdicts
	default:
		return passes >= leastSharedVerdicts && r.failures > 0
	}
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
	t.TimeLimit = min(t.TimeLimit, comparingLimit)
	for i, on := range learner.cases {
		b, err := behaviourOn(ctx, t, on)
		if err != nil || !b.equals(learner.behaviours[i]) {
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

// tellingCases are the problem's own tests of modest size, which were made to tell its filed solutions from right ones.
func (c *Clinic) tellingCases(ctx context.Context, p *problem.Problem) ([]judge.TestCase, error) {
	const mostCases, mostBytes = 80, 4 << 10
	own, err := c.judge.OwnCases(ctx, p)
	own = slices.DeleteFunc(own, func(on judge.TestCase) bool { return on.Size(p) > mostBytes })
	most := mostCases
	if p.Signature.IsStreams() {
		most /= 4 // Each is a process of its own.
	}
	return spread(own, most), err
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
