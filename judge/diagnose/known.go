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
	// mostOverruns are the cases that a comparison may leave out, as a solution went beyond a limit on them.
	mostOverruns = 2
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

// KnownMistake finds the filed wrong solution that behaves as s does, and returns its explanation.
// It is nil if there is none, or if several fit equally well.
func (c *Clinic) KnownMistake(ctx context.Context, p *problem.Problem, s judge.Solution) (*finding.Finding, error) {
	return c.admit(p, judge.Submission{Solution: s}, judge.Report{}).knownMistake(ctx)
}

// knownMistake takes cases on which the solution is known to fail, if there are any.
func (s subject) knownMistake(ctx context.Context, failing ...judge.TestCase) (*finding.Finding, error) {
	filed := explainedMistakes(s.problem)
	if len(filed) == 0 {
		return nil, nil
	}
	if at := slices.IndexFunc(filed, s.isCopyOf); at >= 0 {
		return mistakeOf(filed[at]), nil
	}
	// Most learners share no failure with any, and one run of each shows that.
	filed, err := s.alsoFailing(ctx, filed, failing)
	if err != nil || len(filed) == 0 {
		return nil, err
	}
	learner, err := s.record(ctx, failing)
	if err != nil || !learner.isTellingByVerdicts() && learner.distinctOutputs() < 2 {
		return nil, err
	}
	var match *finding.Finding
	allowed, isMatched := learner.leeway(), false
	for _, f := range filed {
		differences, err := s.differences(ctx, f, learner, allowed)
		switch {
		case err != nil:
			return nil, err
		case differences > allowed:
		case differences == allowed && isMatched:
			match = nil // Two fit equally well.
		default:
			match, allowed, isMatched = mistakeOf(f), differences, true
		}
	}
	return match, nil
}

// alsoFailing keeps the filed solutions that this host can run, and that pass none of the cases.
func (s subject) alsoFailing(
	ctx context.Context, filed []problem.Solution, cases []judge.TestCase,
) ([]problem.Solution, error) {
	var kept []problem.Solution
	for _, f := range filed {
		if !s.offers(ctx, f.Language) {
			continue
		}
		passes, err := s.passesAny(ctx, f, cases)
		if err != nil {
			return nil, err
		}
		if !passes {
			kept = append(kept, f)
		}
	}
	return kept, nil
}

func (s subject) passesAny(ctx context.Context, filed problem.Solution, cases []judge.TestCase) (bool, error) {
	t, err := s.judge.Begin(ctx, s.judge.Guard(s.problem), judge.SolutionOf(filed), lang.Plain)
	if err != nil {
		return false, err
	}
	defer t.Close()
	for _, on := range cases {
		b, err := behaviourOn(ctx, t, on)
		if err != nil || b.verdict == judge.Accepted {
			return err == nil, err
		}
	}
	return false, nil
}

func mistakeOf(f problem.Solution) *finding.Finding {
	cause := strings.TrimSuffix(f.Name, path.Ext(f.Name))
	return &finding.Finding{Kind: finding.KnownMistake, Cause: cause, Message: f.Mistake()}
}

// isCopyOf overlooks comments and blank lines. It names a mistake that no behaviour can, such as a random one.
func (s subject) isCopyOf(filed problem.Solution) bool {
	language, known := registry.Find(s.Submission.Language)
	if !known || s.Submission.Language != filed.Language {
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
	return slices.Equal(essence(s.Submission.Source), essence(filed.Source))
}

func explainedMistakes(p *problem.Problem) []problem.Solution {
	return slices.DeleteFunc(slices.Clone(p.Filed), func(f problem.Solution) bool {
		return f.Folder == problem.FiledAccepted || f.Folder == problem.FiledTimeLimit ||
			len(f.Files) > 0 || f.Mistake() == phrase.Text{}
	})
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
func (s subject) record(ctx context.Context, failing []judge.TestCase) (record, error) {
	modest, large, err := s.tellingCases(ctx)
	if err != nil {
		return nil, err
	}
	t, err := s.judge.Begin(ctx, s.judge.Guard(s.problem), s.Submission.Solution, lang.Plain)
	if err != nil {
		return nil, err
	}
	defer t.Close()
	var failures, passes, largeFailures record
	tried, overruns := map[string]bool{}, 0
	for i, on := range slices.Concat(failing, modest, large) {
		if i >= len(failing)+len(modest) && len(failures)+len(largeFailures) > 0 {
			break
		}
		if tried[string(on.Input)] {
			continue
		}
		tried[string(on.Input)] = true
		b, err := behaviourOn(ctx, t, on)
		isLarge := on.Size(s.problem) > modestBytes
		switch {
		case err != nil, b.verdict == judge.CompileError, b.verdict.ExceedsALimit() && overruns == mostOverruns:
			return nil, err
		case b.verdict.ExceedsALimit(): // It says nothing of what the answer would have been.
			overruns++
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

func (r record) distinctOutputs() int {
	outputs := map[string]bool{}
	for _, seen := range r {
		if seen.output != nil {
			outputs[string(seen.output)] = true
		}
	}
	return len(outputs)
}

// leeway is on how many cases another solution may differ. Many wrong answers that are the same to the letter
// outweigh a few that are not, as where two sorts break ties differently.
func (r record) leeway() int {
	const leastOutputs, outputsForEach = 6, 3
	if r.distinctOutputs() < leastOutputs {
		return 0
	}
	return r.distinctOutputs() / outputsForEach
}

// differences counts the cases on which a filed solution does otherwise than the learner, until there are more than allowed.
func (s subject) differences(ctx context.Context, filed problem.Solution, learner record, allowed int) (int, error) {
	t, err := s.judge.Begin(ctx, s.judge.Guard(s.problem), judge.SolutionOf(filed), lang.Plain)
	if err != nil {
		return 0, err
	}
	defer t.Close()
	// Where several answers are right, one mistake may give several wrong ones.
	outputsMayDiffer := s.problem.ManyAnswers && learner.isTellingByVerdicts()
	// Enough wrong answers must remain to compare.
	count, spare := 0, min(mostOverruns, learner.distinctOutputs()-2)
	for _, seen := range learner {
		b, err := behaviourOn(ctx, t, seen.on)
		switch {
		case err != nil:
			return 0, err
		case b.verdict == seen.verdict && bytes.Equal(b.output, seen.output):
		case b.verdict.ExceedsALimit() && spare > 0:
			spare--
		case outputsMayDiffer && b.verdict == seen.verdict:
		case outputsMayDiffer: // Verdicts alone earn no leeway.
			return allowed + 1, nil
		default:
			count++
		}
		if count > allowed {
			break
		}
	}
	return count, nil
}

func (c *Clinic) offers(ctx context.Context, language string) bool {
	return slices.ContainsFunc(c.judge.Languages(ctx), func(l judge.Language) bool {
		return l.ID == language && l.Offered && l.Fault.IsZero()
	})
}

// tellingCases are some of a problem's own tests of modest size, and all of the others.
func (s subject) tellingCases(ctx context.Context) (modest, large []judge.TestCase, err error) {
	own, err := s.judge.OwnCases(ctx, s.problem)
	for _, on := range own {
		if on.Size(s.problem) > modestBytes {
			large = append(large, on)
		} else {
			modest = append(modest, on)
		}
	}
	most := 80
	if s.problem.Signature.IsStreams() {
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
