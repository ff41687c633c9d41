package judge

import (
	"context"
	"time"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/loader"
	"github.com/duipai-oj/duipai/judge/internal/runner"
	"github.com/duipai-oj/duipai/judge/problem"
)

// Lineup tries many sources that differ a little. It only sifts them: what passes here must still pass Submit.
// It is for one goroutine.
type Lineup struct {
	judge    *Judge
	problem  *problem.Problem
	language *runner.Language
	sources  []string
	// batches is nil if every source must be compiled alone.
	batches *runner.Lineup
	trials  map[*runner.Program]*Trial
	// allowances are added to the limits of cases, by their inputs. None is sought once the original has not ended.
	allowances        map[string]time.Duration
	originalIsEndless bool
	// alone is the trial of sources[aloneAt], which no batch holds.
	alone   *Trial
	aloneAt int
}

// The batches hold the original too, ahead of the sources.
const originalMember = 0

func memberOf(source int) int { return source + 1 }

// BeginLineup readies sources that each differ a little from the original. They are built in batches, as they are
// first judged, so the likeliest should come first. The lineup must be closed.
func (j *Judge) BeginLineup(
	ctx context.Context, p *problem.Problem, original Solution, sources []string,
) (*Lineup, error) {
	language, err := j.usable(ctx, original.Language)
	if err != nil {
		return nil, err
	}
	l := &Lineup{
		judge: j, problem: p, language: language, sources: sources,
		trials: map[*runner.Program]*Trial{}, allowances: map[string]time.Duration{},
	}
	frame := p.Frames[original.Language]
	if len(frame.Files) > 0 {
		return l, nil
	}
	loader.RelyOnFiles(ctx, p)
	members := []string{l.framed(original.Source, frame)}
	for _, source := range sources {
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		members = append(members, l.framed(source, frame))
	}
	plainStreams := p.Interactor == nil && p.InputFile == "" && p.OutputFile == ""
	l.batches = language.Lineup(p.Signature, plainStreams, members[originalMember], members)
	return l, nil
}

func (l *Lineup) framed(source string, frame problem.Frame) string {
	source = l.language.Syntax.Clean(source)
	if !l.problem.Signature.IsStreams() {
		return source
	}
	alone := lang.Sources{Files: map[string]string{"": source}}
	return loader.Framed(alone, problem.Frame{Before: frame.Before, After: frame.After}).Files[""]
}

// IsCheap reports whether a source shares its build with others. Any other costs a compile of its own.
func (l *Lineup) IsCheap(source int) bool {
	return l.batches != nil && l.batches.Holds(memberOf(source))
}

// Judge runs one of the sources on a case. The verdict may be CompileError. A batch is not optimised, so the limit on
// CPU time is raised where the original is slow in it. It has lines of its own, so no message is for a learner.
func (l *Lineup) Judge(ctx context.Context, source int, c TestCase, limit time.Duration) (Attempt, error) {
	if !l.IsCheap(source) {
		return l.judgeAlone(ctx, source, c, limit)
	}
	// Asking for the original first puts it in the first batch.
	original, err := l.batches.Seat(ctx, originalMember)
	if err != nil {
		return Attempt{}, err
	}
	seat, err := l.batches.Seat(ctx, memberOf(source))
	if err != nil {
		return Attempt{}, err
	}
	if seat.Program == nil {
		return l.judgeAlone(ctx, source, c, limit)
	}
	allowance, isKnown := l.allowances[string(c.Input)]
	attempt, err := l.judgeSeated(ctx, seat, c, limit+allowance)
	if err != nil || attempt.Verdict != TimeLimitExceeded || isKnown || l.originalIsEndless || original.Program == nil {
		return attempt, err
	}
	allowance, err = l.measureAllowance(ctx, original, c, limit)
	if err != nil || allowance < limit/2 {
		return attempt, err
	}
	return l.judgeSeated(ctx, seat, c, limit+allowance)
}

// measureAllowance allows for work that a program does whatever its input, such as a sieve.
func (l *Lineup) measureAllowance(
	ctx context.Context, original runner.Seat, c TestCase, limit time.Duration,
) (time.Duration, error) {
	const patience = 10
	attempt, err := l.judgeSeated(ctx, original, c, patience*limit)
	if err != nil {
		return 0, err
	}
	l.originalIsEndless = attempt.Fault == runner.TooSlow || attempt.Fault == runner.TooBig ||
		attempt.Fault == runner.TooMuchOutput
	if !l.originalIsEndless {
		l.allowances[string(c.Input)] = 2 * attempt.CPU
	}
	return l.allowances[string(c.Input)], nil
}

func (l *Lineup) judgeSeated(ctx context.Context, seat runner.Seat, c TestCase, limit time.Duration) (Attempt, error) {
	t := l.trialOf(seat.Program)
	if t.Compiled() {
		t.TimeLimit = t.session.Choose(seat.Choice, limit)
	}
	return t.Judge(ctx, c)
}

func (l *Lineup) trialOf(batch *runner.Program) *Trial {
	if l.trials[batch] == nil {
		t := &Trial{Problem: l.problem, descriptor: l.language, language: describe(l.language), program: batch}
		t.limit(problem.Group{})
		l.trials[batch] = t
	}
	return l.trials[batch]
}

func (l *Lineup) judgeAlone(ctx context.Context, source int, c TestCase, limit time.Duration) (Attempt, error) {
	if l.alone == nil || l.aloneAt != source {
		solution := Solution{Language: l.language.ID, Source: l.sources[source]}
		t, err := l.judge.Begin(ctx, l.problem, solution, lang.Plain)
		if err != nil {
			return Attempt{}, err
		}
		l.closeAlone()
		l.alone, l.aloneAt = t, source
	}
	l.alone.TimeLimit = limit
	return l.alone.Judge(ctx, c)
}

func (l *Lineup) closeAlone() {
	if l.alone != nil {
		l.alone.Close()
	}
}

// Close ends the lineup's sandboxes.
func (l *Lineup) Close() {
	l.closeAlone()
	for _, t := range l.trials {
		t.Close()
	}
}
